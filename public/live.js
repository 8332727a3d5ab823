// Keeps a page live, in ES5. The stream brings version numbers, and htmx pulls what changed, one request at a time.
(function () {
  var live = document.getElementById('live');
  if (!live) return;
  // The page's own timed reload is inline, and so is blocked by a browser too old to know the policy's hashes.
  window.fallback =
    window.fallback ||
    setInterval(function () {
      if (!document.activeElement || !document.activeElement.form) location.reload();
    }, 10000);
  if (!window.htmx) return;

  var POLL_MS = 3000;
  // A little short of the promise, since it is looked at only now and then.
  var PATIENCE_MS = setting('patience') * 1000 - 700;
  // Over HTTP/1.1 a browser has six connections to a host. So many of its pages may hold one; the others poll.
  var STREAM_SLOTS = 3;
  var SLOT_MS = 5000;
  // A pull that waits so long may be queued behind streams that the slots do not know of.
  var STARVED_MS = 2500;
  var pageId = String(Math.random());
  var slot = null;
  var crowdedOut = false;
  var awake = Date.now();
  var MOST_WAITING = 20;
  var delay = Number(setting('delay'));
  var viewer = { path: location.pathname, carry: setting('carry'), own: setting('own') };
  var shown = Number(setting('version'));
  var newest = shown;
  // The view's text at `shown`, which patches edit. Where this browser has changed it, the first pull brings it.
  var text = wire.textOf(setting('parts').split(' ').map(markup).join(''));
  if (wire.sumOf([text]) !== Number(setting('sum'))) text = '';
  // Patches that came with their notices, and wait for the page to be idle.
  var waiting = [];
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
  var framedFor = frame();
  var reframing = false;
  var htmxApi;

  function setting(name) {
    return live.getAttribute('data-' + name);
  }

  function markup(id) {
    return (document.getElementById(id) || live).outerHTML;
  }

  function later(name, ms, action) {
    clearTimeout(timers[name]);
    timers[name] = setTimeout(action, ms);
  }

  // Spreads a crowd that would otherwise act in one instant.
  function about(ms) {
    return ms * (0.5 + Math.random());
  }

  function page() {
    return {
      base: setting('base'),
      view: setting('view'),
      epoch: setting('epoch'),
      query: setting('query'),
      pace: setting('pace'),
      delay: delay,
      patches: true,
    };
  }

  function two(number) {
    return (number < 10 ? '0' : '') + number;
  }

  function write(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  function tick() {
    if (!lost && !leaving && !document.hidden && Date.now() - Math.max(lastContact, awake) > PATIENCE_MS) {
      lost = true;
      showTrouble();
    }
    if (serverAhead !== null) Array.prototype.forEach.call(document.querySelectorAll('[data-runs]'), runClock);
  }

  function runClock(clock) {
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

  // What the title, the menu and the forms were made for. A screen has none of them, and must not blink.
  function frame() {
    var marked = document.querySelector('header') ? document.querySelectorAll('[data-frame]') : [];
    return Array.prototype.map
      .call(marked, function (part) {
        return part.getAttribute('data-frame');
      })
      .join();
  }

  // After another session has begun, the page is loaded again. It stays live until then, and waits for a viewer who types.
  function reframe() {
    if (reframing || frame() === framedFor) return;
    reframing = true;
    later('frame', about(6000), function () {
      reframing = false;
      if (lost || (document.activeElement && document.activeElement.form)) reframe();
      else if (frame() !== framedFor) location.reload();
    });
  }

  function contact(epoch, stale) {
    if (epoch !== setting('epoch') && !leaving) leave();
    staleSince = stale;
    lastContact = Date.now();
    lost = false;
    showTrouble();
  }

  function apply(patch) {
    var patched = wire.applyPatch(text, patch);
    text = patched ? patched.text : '';
    // It was made for another text, so the next pull is for the whole view.
    if (!patched) return false;
    // A browser drops a row that it meets outside a table.
    var rows = '<table><tbody>';
    var others = '';
    patched.changed.forEach(function (html) {
      html = wire.carry(html, viewer).replace(/^<\w+/, '$& hx-swap-oob="true"');
      if (/^<tr\b/.test(html)) rows += html;
      else others += html;
    });
    var settling = htmxApi.makeSettleInfo(live);
    htmxApi.selectAndSwap('none', live, live, others + rows + '</tbody></table>', settling);
    htmxApi.settleImmediately(settling.tasks);
    var marked = document.querySelectorAll('[hx-swap-oob]');
    for (var i = 0; i < marked.length; i++) marked[i].removeAttribute('hx-swap-oob');
    return true;
  }

  function swap(json, version) {
    if (!wire.patchesIn(json).every(apply)) return;
    shown = version;
    live.setAttribute('data-version', version);
    tick();
    reframe();
    htmx.trigger(live, 'livetiming:swapped');
  }

  function rest(ms) {
    busy = true;
    later('rest', ms, function () {
      busy = false;
      catchUp();
    });
  }

  // A slow device rests for as long as it worked, so that scrolling and taps get their turn.
  function restAfter(began) {
    // Reading a size makes the browser lay the page out now, so that this is counted too.
    if (live.offsetTop >= 0) rest(Math.min(1000, 2 * (Date.now() - began)));
  }

  function catchUp() {
    if (busy || leaving) return;
    var began = Date.now();
    var before = shown;
    waiting.splice(0).forEach(function (riding) {
      if (Number(riding[1]) === shown && text) swap(riding[3], Number(riding[2]));
    });
    if (shown > before) restAfter(began);
    else if (newest > shown) pull();
  }

  function pull() {
    if (busy || leaving || document.hidden) return;
    busy = true;
    // A version that the server could not give is not asked for twice: its newest is taken instead.
    asked = newest > shown && newest !== asked ? newest : null;
    var request = htmx.ajax('GET', wire.pullAddress(page(), text ? shown : null, asked), {
      source: live,
      handler: answered,
    });
    if (request) request.then(null, function () {});
    if (stream && !multiplexed()) later('starved', STARVED_MS, giveWay);
  }

  function giveWay() {
    crowdedOut = true;
    reopenAfter(60000);
  }

  function failed() {
    clearTimeout(timers.starved);
    lost = true;
    showTrouble();
    rest(about(POLL_MS));
  }

  function answered(_, request) {
    clearTimeout(timers.starved);
    var xhr = request.xhr;
    var version = xhr.getResponseHeader('X-Version');
    var epoch = xhr.getResponseHeader('X-Epoch');
    if (version === null) return failed();
    // Only an answer that no cache holds names its epoch, and tells the server's time and state.
    if (epoch && !streaming) serverAhead = Date.parse(xhr.getResponseHeader('Date')) + 500 - Date.now() || 0;
    contact(epoch || setting('epoch'), epoch ? Number(xhr.getResponseHeader('X-Stale-Since')) : staleSince);
    var spoils = delay && asked && version > asked;
    if (leaving || spoils || version < shown || (text && version <= shown)) return rest(500);
    var began = Date.now();
    swap(xhr.responseText, Number(version));
    restAfter(began);
  }

  // Runs for as long as no stream has proved itself.
  function poll() {
    if (!streaming || lost) pull();
    later('poll', about(crowdedOut ? POLL_MS / 2 : POLL_MS), poll);
  }

  function multiplexed() {
    var loads = window.performance && performance.getEntriesByType && performance.getEntriesByType('navigation');
    return !!loads && !!loads[0] && /^h[23]/.test(loads[0].nextHopProtocol);
  }

  // Takes or renews a slot, which lapses by itself if its page dies. Without storage, every page has one.
  function holdSlot() {
    if (multiplexed()) return true;
    try {
      for (var i = 0; i < STREAM_SLOTS; i++) {
        var name = slot || 'livetiming stream ' + i;
        var held = (localStorage.getItem(name) || '').split(' ');
        slot = held[0] === pageId || !(Math.abs(Date.now() - held[1]) < SLOT_MS) ? name : null;
        if (slot) {
          localStorage.setItem(slot, pageId + ' ' + Date.now());
          return true;
        }
      }
      return false;
    } catch (_) {
      slot = null;
      return true;
    }
  }

  function keepSlot() {
    if (stream && !holdSlot()) openStream();
  }

  function closeStream() {
    if (stream) stream.close();
    if (slot && (localStorage.getItem(slot) || '').split(' ')[0] === pageId) localStorage.removeItem(slot);
    slot = null;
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
    crowdedOut = !holdSlot();
    if (crowdedOut) return reopenAfter(SLOT_MS);
    stream = new EventSource(wire.streamAddress(page()));
    stream.onerror = backOff;
    later('stream', PATIENCE_MS, backOff);
    function on(name, action) {
      stream.addEventListener(name, function (event) {
        streaming = true;
        attempts = 0;
        lastContact = Date.now();
        later('stream', PATIENCE_MS, backOff);
        action(event.data);
      });
    }
    on('version', function (data) {
      newest = Math.max(newest, Number(data));
      catchUp();
    });
    on('patch', function (data) {
      var riding = /^(\d+) (\d+) ([\s\S]*)/.exec(data);
      newest = Math.max(newest, Number(riding[2]));
      if (waiting.length < MOST_WAITING) waiting.push(riding);
      catchUp();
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

  // htmx reads fragments with DOMParser, which in an old WebKit knows only XML.
  if (!new DOMParser().parseFromString('', 'text/html')) {
    DOMParser.prototype.parseFromString = function (html) {
      var parsed = document.implementation.createHTMLDocument('');
      parsed.body.innerHTML = html;
      return parsed;
    };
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
  // A hidden tab gives its stream up.
  document.addEventListener('visibilitychange', function () {
    awake = Date.now();
    openStream();
  });
  window.addEventListener('pagehide', closeStream);
  window.addEventListener('pageshow', function (event) {
    if (event.persisted) openStream();
  });
  setInterval(keepSlot, 1000);
  setInterval(tick, 250);
  later('poll', POLL_MS, poll);
  openStream();
  clearInterval(window.fallback);
})();
