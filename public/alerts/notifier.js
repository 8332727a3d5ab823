// The service worker through which alerts.js notifies, as phones demand. It controls no page and handles no request.
self.addEventListener('notificationclick', function (event) {
  event.notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: 'window', includeUncontrolled: true }).then(function (pages) {
      var ours = pages.filter(function (page) {
        return page.url === event.notification.data;
      });
      return ours.length ? ours[0].focus() : self.clients.openWindow(event.notification.data);
    })
  );
});
