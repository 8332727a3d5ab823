// Keeps a page live, in ES5. The stream brings version numbers, and htmx pulls what changed, one request at a time.
(function () {
  var live = document.getElementById('live');
  // Without htmx, the page's timed refresh stays in force.
  if (!live || !window.htmx) return;

  var POLL_MS = 3000;
  var DEAD_STREAM_MS = 35000;
  var delay = Number(setting('delay'));
  var shown = Number(setting('version'));
  var newest = shown;
  var asked = null;
  var busy = false;
  var lost = false;
  var leaving = false;
  var stream = null;
  var streaming = false;
  var attempts = 0;
  var staleSince = null;
  var serverAhead = null;
  var lastContact = Date.now();
  var timers = {};
  var htmxApi;

  function setting(name) {
    return live.getAttribute('data-' + name);
  }

  function later(name, ms, action) {
    clearTimeout(timers[name]);
    timers[name] = setTimeout(action, ms);
  }

  // Spreads a crowd that would otherwise act in one instant.
  function about(ms) {
    return ms * (0.5 + Math.random());
  }

  function address(path, search) {
    return setting('base') + path + '?' + search + (setting('query') ? '&' + setting('query') : '');
  }

  function two(number) {
    return (number < 10 ? '0' : '') + number;
  }

  function write(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  function tick() {
    var clock = document.getElementById('clock');
    if (!clock || serverAhead === null) return;
    var run = Math.max(0, Date.now() + serverAhead - delay * 1000 - clock.getAttribute('data-at'));
    var s = Math.floor(
      Math.max(0, Number(clock.getAttribute('data-ms')) + clock.getAttribute('data-runs') * run) / 1000
    );
    var m = Math.floor(s / 60);
    write(clock, (m < 60 ? m : Math.floor(m / 60) + ':' + two(m % 60)) + ':' + two(s % 60));
  }

  function showTrouble() {
    var trouble = document.getElementById('trouble');
    var banner = document.getElementById('banner');
    var offset = banner && banner.getAttribute('data-offset');
    var since = lost ? lastContact + serverAhead : staleSince;
    var time = new Date(since + offset * 60000).toISOString().slice(11, 19) + (offset ? '' : ' UTC');
    write(trouble, since ? setting(lost ? 'lost' : 'stale').replace('{time}', time) : '');
    trouble.hidden = !since;
  }

  // A new release: reload, but only into a server that answers, or a kiosk would be left on an error page.
  function leave() {
    leaving = true;
    later('leave', about(4000), function () {
      var probe = new XMLHttpRequest();
      probe.open('HEAD', location.href);
      probe.timeout = 10000;
      probe.onloadend = function () {
        lost = !probe.status || probe.status >= 500;
        showTrouble();
        if (lost) leave();
        else location.reload();
      };
      probe.send();
    });
  }

  function contact(epoch, stale) {
    if (epoch !== setting('epoch') && !leaving) leave();
    staleSince = stale;
    lastContact = Date.now();
    lost = false;
    showTrouble();
  }

  function swap(html, version) {
    var settling = htmxApi.makeSettleInfo(live);
    htmxApi.selectAndSwap('none', live, live, html, settling);
    htmxApi.settleImmediately(settling.tasks);
    var marked = document.querySelectorAll('[hx-swap-oob]');
    for (var i = 0; i < marked.length; i++) marked[i].removeAttribute('hx-swap-oob');
    shown = version;
    live.setAttribute('data-version', version);
    tick();
    htmx.trigger(live, 'livetiming:swapped');
  }

  function rest(ms) {
    busy = true;
    later('rest', ms, function () {
      busy = false;
      if (newest > shown) pull();
    });
  }

  // A slow device rests for as long as it worked, so that scrolling and taps get their turn.
  function swapAndRest(html, version) {
    var began = Date.now();
    swap(html, version);
    // Reading a size makes the browser lay the page out now, so that this is counted too.
    if (live.offsetTop >= 0) rest(Math.min(1000, 2 * (Date.now() - began)));
  }

  function pull() {
    if (busy || leaving || document.hidden) return;
    busy = true;
    // A version that the server could not give is not asked for twice: its newest is taken instead.
    asked = newest > shown && newest !== asked ? newest : null;
    var search =
      'since=' + shown + (asked ? '&v=' + asked : delay ? '&delay=' + delay : '') + '&epoch=' + setting('epoch');
    var request = htmx.ajax('GET', address('/fragments/' + setting('view'), search), {
      source: live,
      handler: answered,
    });
    if (request) request.then(null, function () {});
  }

  function failed() {
    lost = true;
    showTrouble();
    rest(about(POLL_MS));
  }

  function answered(_, request) {
    var xhr = request.xhr;
    var version = xhr.getResponseHeader('X-Version');
    var epoch = xhr.getResponseHeader('X-Epoch');
    if (version === null) return failed();
    // Only an answer that no cache holds names its epoch, and tells the server's time and state.
    if (epoch && !streaming) serverAhead = Date.parse(xhr.getResponseHeader('Date')) + 500 - Date.now() || 0;
    contact(epoch || setting('epoch'), epoch ? Number(xhr.getResponseHeader('X-Stale-Since')) : staleSince);
    var spoils = delay && asked && version > asked;
    if (leaving || spoils || version <= shown) rest(500);
    else swapAndRest(xhr.responseText, Number(version));
  }

  // Runs for as long as no stream has proved itself.
  function poll() {
    if (!streaming || lost) pull();
    later('poll', about(POLL_MS), poll);
  }

  function closeStream() {
    if (stream) stream.close();
    stream = null;
    streaming = false;
    clearTimeout(timers.stream);
  }

  function reopenAfter(ms) {
    closeStream();
    later('stream', about(ms), openStream);
  }

  function backOff() {
    reopenAfter(Math.min(20000, 1500 * ++attempts));
  }

  function openStream() {
    closeStream();
    if (!window.EventSource || document.hidden) return;
    stream = new EventSource(address('/events', 'view=' + setting('view') + (delay ? '&delay=' + delay : '')));
    stream.onerror = backOff;
    later('stream', DEAD_STREAM_MS, backOff);
    function on(name, action) {
      stream.addEventListener(name, function (event) {
        streaming = true;
        attempts = 0;
        lastContact = Date.now();
        later('stream', DEAD_STREAM_MS, backOff);
        action(event.data);
      });
    }
    on('version', function (data) {
      newest = Math.max(newest, Number(data));
      if (newest > shown) pull();
    });
    on('rows', function (data) {
      var head = /^(\d+) (\d+)\n?/.exec(data);
      newest = Math.max(newest, Number(head[2]));
      if (Number(head[1]) === shown && !busy && !leaving) swapAndRest(data.slice(head[0].length), Number(head[2]));
      else if (newest > shown) pull();
    });
    on('beat', function (data) {
      var beat = JSON.parse(data);
      serverAhead = beat.now - Date.now();
      contact(beat.epoch, beat.staleSince);
    });
    on('poll', function (seconds) {
      reopenAfter(seconds * 1000);
    });
  }

  // Links in swapped rows are the same for every viewer, so this viewer's choices are added as one is used.
  function carryChoices(event) {
    var link = htmx.closest(event.target, 'a[data-carry]');
    if (!link || !setting('carry')) return;
    setting('carry')
      .split('&')
      .forEach(function (pair) {
        if (!new RegExp('[?&]' + pair.split('=')[0] + '=').test(link.search))
          link.search += (link.search ? '&' : '') + pair;
      });
  }

  htmx.defineExtension('livetiming', {
    init: function (api) {
      htmxApi = api;
    },
  });
  htmx.on(live, 'htmx:configRequest', function (event) {
    event.detail.headers = {};
  });
  ['htmx:sendError', 'htmx:sendAbort', 'htmx:timeout'].forEach(function (name) {
    htmx.on(live, name, failed);
  });
  document.addEventListener('mousedown', carryChoices);
  document.addEventListener('click', carryChoices);
  // A browser has only six connections to a host, so a hidden tab gives its stream up.
  document.addEventListener('visibilitychange', openStream);
  setInterval(tick, 250);
  later('poll', POLL_MS, poll);
  openStream();
  clearTimeout(window.fallback);
})();
