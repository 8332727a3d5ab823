// Keeps the signs up to date, and takes them down when the relay no longer answers.
(function () {
  var EVERY_MS = 1000;
  var SILENT_MS = 5000;
  var signs = document.getElementById('signs');
  var stopped = document.getElementById('stopped');

  function look() {
    var request = new XMLHttpRequest();
    request.open('GET', '/signs');
    request.timeout = SILENT_MS;
    request.onloadend = function () {
      var running = request.status === 200;
      stopped.hidden = running;
      signs.innerHTML = running ? request.responseText : '';
      setTimeout(look, EVERY_MS);
    };
    request.send();
  }
  setTimeout(look, EVERY_MS);

  // A browser that keeps the page for Back would keep the pasted code in it.
  window.addEventListener('pagehide', function () {
    document.querySelector('[name=code]').value = '';
  });
})();
