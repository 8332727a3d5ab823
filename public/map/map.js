// Moves the map's cars along the track between versions, in ES5. Without it they step from place to place.
(function () {
  var sheet = document.getElementById('map-sheet');
  if (!sheet || !document.getElementById('map-lap').getPointAtLength) return;

  // A glide is a little longer than the wait for this place was, so that a car never stands still waiting for the next.
  var GLIDE_MS = 1400;
  var LONGEST_GLIDE_MS = 7000;
  // Further than this share of the lap, a car has not driven there: it is put there at once.
  var LONGEST_GLIDE = 0.25;
  var STEPS = 600;
  var still =
    !window.requestAnimationFrame || (window.matchMedia && matchMedia('(prefers-reduced-motion: reduce)').matches);
  var lap = null;
  var drawing = null;
  var points = [];
  var cars = Object.create(null);

  // Asking the browser for each point anew in each frame is too slow for an old phone.
  function measure() {
    var length = lap.getTotalLength();
    for (var step = 0; step <= STEPS; step++) points[step] = lap.getPointAtLength((length * step) / STEPS);
    cars = Object.create(null);
  }

  function shareOf(car, now) {
    var gone = now - car.since;
    var onward = car.onwardMs ? car.onward * Math.min(1, (gone + car.age) / car.onwardMs) : 0;
    return car.share + onward + car.lag * Math.max(0, 1 - gone / car.glideMs);
  }

  function track(element, old, now, version) {
    var said = element.getAttribute('data-share') + ' ' + (element.getAttribute('data-onward') || '0 0');
    var figures = said.split(' ').map(Number);
    var car = old;
    // An estimate may be of a while before the page's version.
    var age = version - (element.getAttribute('data-since') || version);
    if (!old || old.said !== said) {
      car = { said: said, since: now, share: figures[0], onward: figures[1], onwardMs: figures[2], age: age, lag: 0 };
      car.glideMs = Math.min(LONGEST_GLIDE_MS, Math.max(GLIDE_MS, old ? 1.2 * (now - old.since) : 0));
      var lag = old && !still ? shareOf(old, now) - shareOf(car, now) : 0;
      lag -= Math.round(lag);
      car.lag = Math.abs(lag) > LONGEST_GLIDE ? 0 : lag;
    }
    car.element = element;
    car.halo = null;
    car.place = null;
    return car;
  }

  function read(now) {
    var elements = drawing.querySelectorAll('[data-share]');
    var followed = window.livetiming ? livetiming.stars() : sheet.getAttribute('data-follow').split(',');
    var version = document.getElementById('live').getAttribute('data-version');
    var next = Object.create(null);
    var i;
    for (i = 0; i < elements.length; i++) {
      var name = elements[i].getAttribute('data-mark');
      var mine = /^car ./.test(name) && followed.indexOf(name.slice(4)) >= 0;
      if (mine) elements[i].parentNode.appendChild(elements[i]).setAttribute('class', 'followed');
      next[name] = track(elements[i], cars[name], now, version);
    }
    var halos = drawing.querySelectorAll('[data-halo]');
    for (i = 0; i < halos.length; i++) next[halos[i].getAttribute('data-halo')].halo = halos[i];
    cars = next;
  }

  function draw(car, now) {
    var share = shareOf(car, now);
    var step = ((share - Math.floor(share)) * STEPS) % STEPS;
    var from = points[Math.floor(step)];
    var to = points[Math.floor(step) + 1];
    var place =
      (from.x + (to.x - from.x) * (step % 1)).toFixed(1) + ' ' + (from.y + (to.y - from.y) * (step % 1)).toFixed(1);
    if (place === car.place) return;
    car.element.setAttribute('transform', 'translate(' + place + ')');
    if (car.halo) car.halo.setAttribute('transform', 'translate(' + place + ')');
    car.place = place;
  }

  function show() {
    var now = Date.now();
    if (lap !== document.getElementById('map-lap')) {
      lap = document.getElementById('map-lap');
      drawing = null;
      measure();
    }
    if (drawing !== document.getElementById('map-cars')) {
      drawing = document.getElementById('map-cars');
      read(now);
    }
    for (var name in cars) draw(cars[name], now);
  }

  function frame() {
    show();
    if (!still) requestAnimationFrame(frame);
  }

  // A patch names only each car's share of the lap.
  document.addEventListener('livetiming:swapped', show);
  frame();
})();
