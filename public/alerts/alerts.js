// Alerts, in ES5. Every viewer asks for the same list of states, and this picks the changes that concern the stars.
// It asks by itself, and does not follow the page, because a hidden page rests and that is when an alert is wanted.
(function () {
  var mount = document.getElementById('alerts');
  if (!mount || mount.hasAttribute('data-started')) return;
  mount.setAttribute('data-started', '');

  var KEY = 'livetiming-alerts';
  var POLL_MS = 2000;
  var SHOWN_MS = 15000;
  var MOST_SHOWN = 3;
  var MOST_KEPT = 20;
  var opener = document.getElementById('alerts-open');
  var choices = { show: true };
  var told = [];
  var last = null;
  var audio = null;
  var panel = null;
  var notifier = null;
  var canNotify = !!window.Notification && !!navigator.serviceWorker;
  var timer;

  function add(parent, name, text) {
    var element = parent.appendChild(document.createElement(name));
    if (text) element.textContent = text;
    return element;
  }

  // A browser may refuse storage, sound or a notification. The alert is on the page all the same.
  function attempt(action) {
    try {
      action();
    } catch (_) {}
  }

  // Cars may be typed as "21 021", "#21", or "5A" for 5a.
  function spaced(cars) {
    return (' ' + cars + ' ').toLowerCase().replace(/[#,\s]+/g, ' ');
  }

  function concerns(item) {
    var stars = window.livetiming && livetiming.stars ? livetiming.stars() : [];
    var cars = spaced(stars.concat(mount.getAttribute('data-cars')));
    return (
      !item.cars ||
      item.cars.some(function (key) {
        return cars.indexOf(spaced(key)) >= 0;
      })
    );
  }

  // A browser lets a page make sound only once it has been touched.
  function wakeSound() {
    attempt(function () {
      if (choices.sound) audio = audio || new (window.AudioContext || window.webkitAudioContext)();
      if (audio) audio.resume();
    });
  }

  function beep() {
    wakeSound();
    [880, 1175].forEach(function (hertz, index) {
      var tone = audio.createOscillator();
      var gain = audio.createGain();
      tone.frequency.value = hertz;
      gain.gain.value = 0.2;
      tone.connect(gain);
      gain.connect(audio.destination);
      tone.start(audio.currentTime + index * 0.16);
      tone.stop(audio.currentTime + index * 0.16 + 0.13);
    });
  }

  // The lines are made once and written over, so that a kiosk holds as many nodes on Sunday as on Friday.
  function lines(count) {
    var list = document.createElement('ul');
    while (count--) {
      var line = add(list, 'li');
      add(line, 'time', ' ');
      add(line, 'span', ' ');
      line.hidden = true;
    }
    return list;
  }

  function fill(list, alerts) {
    Array.prototype.forEach.call(list.children, function (line, index) {
      var alert = alerts[index];
      line.hidden = !alert;
      line.className = alert ? alert.look : '';
      line.firstChild.firstChild.data = alert ? alert.time : ' ';
      line.lastChild.firstChild.data = alert ? alert.text : ' ';
    });
  }

  function draw() {
    var seen = Object.create(null);
    var fresh = told.filter(function (alert) {
      var newest = !seen[alert.id];
      seen[alert.id] = true;
      return newest && !alert.over;
    });
    // The starred cars keep their room at the foot of the screen.
    toasts.style.marginBottom = document.body.style.paddingBottom;
    fill(toasts, fresh);
    fill(log, told);
  }

  function dismiss(alerts) {
    alerts.forEach(function (alert) {
      alert.over = true;
    });
    draw();
  }

  function ignore() {}

  // A phone notifies only through a service worker.
  function startNotifier() {
    if (!canNotify || !choices.notify) return;
    navigator.serviceWorker.register(mount.getAttribute('data-notifier')).then(function (registration) {
      notifier = registration;
    }, ignore);
  }

  function tell(item, before, time) {
    var text = item.kind === 'place' ? (item.state < before ? '▲ ' : '▼ ') + item.text : item.text;
    var alert = {
      id: item.id,
      text: text,
      time: time,
      look: 'on-' + item.kind + (item.kind === 'flag' ? ' is-' + item.state : ''),
    };
    told = [alert].concat(told).slice(0, MOST_KEPT);
    setTimeout(dismiss.bind(null, [alert]), SHOWN_MS);
    draw();
    if (notifier && choices.notify)
      notifier
        .showNotification(text, { body: time, tag: item.id, renotify: true, data: location.href })
        .then(null, ignore);
  }

  function compare(now) {
    var states = Object.create(null);
    var news = 0;
    now.watched.forEach(function (item) {
      states[item.id] = item.state;
      // What held when the page was opened, or when a session began, is no news. Nor is a car's first place.
      if (!last || last.session !== now.session.id || !concerns(item)) return;
      var before = last.states[item.id];
      if (before === item.state || (before === undefined && item.kind === 'place')) return;
      tell(item, before, now.time);
      news++;
    });
    last = { version: now.version, session: now.session.id, states: states };
    if (news && choices.sound) attempt(beep);
    if (news && choices.vibrate && navigator.vibrate) navigator.vibrate([200, 100, 200]);
  }

  function offer(name, words) {
    var label = add(panel, 'label');
    var box = add(label, 'input');
    box.type = 'checkbox';
    box.name = name;
    box.checked = !!choices[name];
    add(label, 'span', words[name]);
    box.onchange = function () {
      choices[name] = box.checked;
      attempt(function () {
        localStorage.setItem(KEY, JSON.stringify(choices));
      });
      if (name === 'show') {
        last = null;
        ask();
      }
      if (name === 'sound' && box.checked) attempt(beep);
      if (name === 'notify' && box.checked)
        Notification.requestPermission(function (answer) {
          box.checked = choices.notify = answer === 'granted';
          startNotifier();
        });
    };
  }

  function build(words) {
    panel = add(mount, 'section');
    panel.id = 'alerts-panel';
    panel.setAttribute('aria-label', words.title);
    add(panel, 'button', words.close).onclick = function () {
      show(false);
    };
    add(panel, 'h2', words.title);
    add(panel, 'p', words.hint);
    offer('show', words);
    offer('sound', words);
    if (navigator.vibrate) offer('vibrate', words);
    if (canNotify) offer('notify', words);
    panel.appendChild(log);
    show(opener.getAttribute('aria-expanded') === 'true');
  }

  function show(open) {
    opener.setAttribute('aria-expanded', open);
    if (panel) panel.style.display = open ? 'block' : 'none';
  }

  function ask() {
    clearTimeout(timer);
    if (panel && !choices.show) return;
    var request = new XMLHttpRequest();
    request.open('GET', mount.getAttribute('data-from'));
    request.timeout = 10000;
    request.onloadend = function () {
      clearTimeout(timer);
      timer = setTimeout(ask, POLL_MS * (request.status === 200 ? 0.75 : 3) + Math.random() * 1000);
      if (request.status !== 200) return;
      var now = JSON.parse(request.responseText);
      if (!panel) build(now.words);
      // Another node of a cluster may be a moment behind.
      if (!last || now.version > last.version) compare(now);
    };
    request.send();
  }

  var toasts = add(mount, 'div').appendChild(lines(MOST_SHOWN));
  var log = lines(MOST_KEPT);
  var style = add(document.head, 'link');
  style.rel = 'stylesheet';
  style.href = mount.getAttribute('data-style');
  toasts.id = 'alerts-shown';
  toasts.parentNode.setAttribute('role', 'log');
  toasts.onclick = function () {
    dismiss(told);
  };
  attempt(function () {
    choices = JSON.parse(localStorage.getItem(KEY)) || choices;
  });
  startNotifier();
  document.addEventListener('click', wakeSound);
  opener.onclick = function () {
    show(opener.getAttribute('aria-expanded') !== 'true');
  };
  // The press that fetched this script is still to be answered.
  var followed = window.livetiming && livetiming.stars && livetiming.stars().length;
  show(!followed && !mount.hasAttribute('data-wanted') && !mount.hasAttribute('data-always'));
  ask();
})();
