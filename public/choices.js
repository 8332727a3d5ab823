// A viewer's own choices, in ES5: remembers them, and keeps the stars. It runs before the page is drawn, so that a
// viewer who comes back to a delay never glimpses the present.
(function () {
  var script = document.getElementById('choices');
  var root = document.documentElement;
  var KEY = 'livetiming' + script.getAttribute('data-base');
  // These hold on every page until the viewer changes them. Saved as '', one has been taken off.
  var LASTING = ['delay', 'lang', 'theme'];
  var asked = choicesIn(location.search);
  // Choices that the URL made and script has changed since.
  var outdated = [];
  var saved = {};
  var told;
  var within = document.referrer.indexOf(location.protocol + '//' + location.host + '/') === 0;

  function each(selector, action) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), action);
  }

  // A browser may refuse storage. The choices then last as long as the page.
  function stored(action) {
    try {
      action();
    } catch (_) {}
  }

  function choicesIn(address) {
    var choices = {};
    address.replace(/[?&](\w+)=([^&#]*)/g, function (_, name, value) {
      stored(function () {
        choices[name] = name === 'delay' && value === '0' ? '' : decodeURIComponent(value.replace(/\+/g, ' '));
      });
    });
    return choices;
  }

  function load() {
    stored(function () {
      saved = JSON.parse(localStorage.getItem(KEY)) || {};
    });
  }

  function save() {
    stored(function () {
      localStorage.setItem(KEY, JSON.stringify(saved));
    });
  }

  function listed(text) {
    return (text || '').split(/\s*[,;]\s*/).filter(function (key, index, all) {
      return key && all.indexOf(key) === index;
    });
  }

  function without(names, search) {
    var pairs = search.slice(1).split('&');
    var kept = pairs.filter(function (pair) {
      return pair && names.indexOf(pair.split('=')[0]) < 0;
    });
    return kept.length ? '?' + kept.join('&') : '';
  }

  // Script keeps this choice from now on, so it leaves the URL, which the crowd's cached page then serves.
  function choose(name, value) {
    saved[name] = value;
    if (name !== 'find') save();
    if (name in asked && outdated.indexOf(name) < 0) {
      outdated.push(name);
      history.replaceState(null, '', location.pathname + without(outdated, location.search));
    }
    show();
  }

  function stars() {
    var keys = Object.create(null);
    each('[data-car],[data-mark^="car "]', function (element) {
      var key = element.getAttribute('data-car') || element.getAttribute('data-mark').slice(4);
      keys[key] = keys[key.toLowerCase()] = key;
    });
    // As typed, they may be "21 021", "#21", or "5A" for 5a.
    function meant(typed) {
      return keys[typed] || keys[typed.toLowerCase()];
    }
    var found = listed(saved.follow).map(function (item) {
      return (
        meant(item) ||
        item
          .replace(/[^#\s]+/g, function (word) {
            return meant(word) || word;
          })
          .replace(/[#\s]+/g, ',')
      );
    });
    return listed(found.join());
  }

  function showFilter(name, value) {
    var filter = document.getElementById('no-' + name);
    filter.hidden = !value;
    filter.textContent = value ? filter.getAttribute('data-wording').split('{}').join(value) : '';
  }

  function markRows() {
    var starred = stars();
    each('tr[data-car]', function (row) {
      var key = row.getAttribute('data-car');
      var on = starred.indexOf(key) >= 0;
      var button = row.querySelector('.star');
      if (!button && row.cells[0] && /\bstarry\b/.test(row.parentNode.parentNode.className)) {
        button = row.cells[0].appendChild(document.createElement('button'));
        button.className = 'star';
        button.setAttribute('aria-label', script.getAttribute('data-star').split('{}').join(key));
      }
      if (button && button.getAttribute('aria-pressed') !== String(on)) button.setAttribute('aria-pressed', on);
      if (row.classList.contains('starred') !== on) row.classList.toggle('starred');
    });
  }

  function announce(name) {
    var event = document.createEvent('Event');
    event.initEvent('livetiming:' + name, false, false);
    document.dispatchEvent(event);
  }

  // A script that few viewers need, such as that of the alerts, is not part of the first load.
  function loadExtras(wanted) {
    each('[data-script]', function (mount) {
      if (!wanted && !mount.hasAttribute('data-wanted')) return;
      document.head.appendChild(document.createElement('script')).src = mount.getAttribute('data-script');
      mount.removeAttribute('data-script');
    });
  }

  function show() {
    loadExtras(saved.follow);
    showFilter('follow', stars().join(', '));
    showFilter('find', saved.find);
    each('#follow', function (field) {
      field.value = stars().join(', ');
    });
    markRows();
    announce('choice');
    if (told !== saved.follow) announce('stars');
    told = saved.follow;
  }

  function toggle(key) {
    var others = stars().filter(function (other) {
      return other !== key;
    });
    choose('follow', (others.length < stars().length ? others : others.concat(key)).join());
  }

  // Only this takes a choice off. An address that merely lacks it may be older than the choice.
  function takeOff(link) {
    var next = choicesIn(link.search);
    LASTING.concat('class').forEach(function (name) {
      if (asked[name] && !next[name]) saved[name] = '';
    });
    save();
  }

  // Brings the address and what is remembered into line. Gives whether the page must be loaded again for that.
  function settle(revisited) {
    var before = choicesIn(within ? document.referrer : '');
    var wrong = [];
    var added = '';
    function correct(name) {
      wrong.push(name);
      if (saved[name]) added += '&' + name + '=' + encodeURIComponent(saved[name]);
    }
    load();
    // An address that the server refused holds no choice worth keeping.
    if (root.classList.contains('problem')) return false;
    // Two tabs may show two classes, so the remembered one is only where a visit begins.
    var classes = JSON.parse(script.getAttribute('data-classes'));
    if (!revisited && 'class' in asked) saved.class = asked.class;
    else if (!revisited && !within && classes.indexOf(saved.class) >= 0) correct('class');
    LASTING.forEach(function (name) {
      var fresh = name in asked && !revisited && asked[name] !== before[name];
      if (fresh || saved[name] === undefined) saved[name] = asked[name];
      else if (saved[name] !== (asked[name] || '')) correct(name);
    });
    if (!revisited || !('follow' in saved)) {
      saved.follow = listed([saved.follow, asked.follow].join()).join();
      saved.set = asked.set || saved.set;
    } else if (asked.follow && asked.follow !== saved.follow) outdated.push('follow');
    save();
    saved.find = asked.find;
    if (!wrong.length) return false;
    root.style.visibility = 'hidden';
    location.replace(location.pathname + (without(wrong, location.search) + added).replace(/^&/, '?') + location.hash);
    return true;
  }

  function used(event) {
    var target = event.target;
    while (target && !/^(A|BUTTON)$/.test(target.nodeName)) target = target.parentNode;
    if (!target) return;
    var clicked = event.type === 'click';
    if (target.id === 'alerts-open') loadExtras(true);
    if (target.className === 'star') {
      if (clicked) toggle(target.parentNode.parentNode.getAttribute('data-car'));
    } else if (target.hasAttribute('data-wording')) {
      event.preventDefault();
      if (clicked) choose(target.id.slice(3), '');
    } else if (target.host === location.host && !target.hasAttribute('data-set')) {
      if (outdated.length) target.href = target.pathname + without(outdated, target.search) + target.hash;
      if (clicked && (target.pathname === location.pathname || target.hasAttribute('data-choice'))) takeOff(target);
    }
  }

  if (settle(window.performance && performance.navigation && performance.navigation.type)) return;

  window.livetiming = {
    stars: stars,
    toggleStar: toggle,
    choose: choose,
    chosen: function (name) {
      return saved[name] || '';
    },
  };
  root.className += ' scripted';
  window.addEventListener('mousedown', used);
  window.addEventListener('click', used);
  document.addEventListener('submit', function (event) {
    var fields = event.target.elements;
    if (fields.follow && fields.follow.type === 'text') saved.follow = listed(fields.follow.value).join();
    each('form [type=hidden]', function (field) {
      field.disabled = outdated.indexOf(field.name) >= 0;
    });
    if (fields.delay && fields.delay.type !== 'hidden') saved.delay = choicesIn('?delay=' + fields.delay.value).delay;
    save();
  });
  window.addEventListener('pageshow', function (event) {
    if (event.persisted && !settle(true)) show();
  });
  // Stars follow another tab.
  window.addEventListener('storage', function (event) {
    if (event.key !== KEY) return;
    var find = saved.find;
    load();
    saved.find = find;
    show();
  });
  document.addEventListener('livetiming:swapped', markRows);
  document.addEventListener('DOMContentLoaded', function () {
    each('#chosen', function (style) {
      style.parentNode.removeChild(style);
    });
    show();
  });
})();
