// The live table's column sets, search and starred cars, in ES5. lib/features/table/picking.ts picks the same rows.
(function () {
  var choices = window.livetiming;
  if (!choices) return;
  var root = document.documentElement;
  var find = document.getElementById('find');
  var dock = document.getElementById('starred');
  var docked;

  function all(selector, parent) {
    return Array.prototype.slice.call((parent || document).querySelectorAll(selector));
  }

  function plain(text) {
    return (text.normalize ? text.normalize('NFD') : text).replace(/[\u0300-\u036f]/g, '').toLowerCase();
  }

  function textOf(row, selector) {
    var texts = all(selector, row).map(function (cell) {
      return cell.textContent;
    });
    return plain(texts.join('\n'));
  }

  function showSet() {
    var set = document.querySelector('[data-set="' + choices.chosen('set') + '"]') ? choices.chosen('set') : 'main';
    var name = root.className.replace(/\bset-\w+/, 'set-' + set);
    if (name !== root.className) root.className = name;
    all('[data-set]').forEach(function (link) {
      link.setAttribute('aria-current', link.getAttribute('data-set') === set);
    });
  }

  function search(rows) {
    var wanted = plain(choices.chosen('find')).trim().replace(/^#/, '');
    var found = rows.filter(function (row) {
      var hidden =
        !!wanted &&
        textOf(row, '.number').indexOf(wanted) !== 0 &&
        textOf(row, '.name,.short_name,.team,.drivers').indexOf(wanted) < 0;
      if (row.hidden !== hidden) row.hidden = hidden;
      return !hidden;
    });
    document.getElementById('unfound').hidden = !wanted || found.length > 0;
    if (find.value !== choices.chosen('find')) find.value = choices.chosen('find');
  }

  function isStarred(row) {
    return row.classList.contains('starred');
  }

  function showStarred(rows) {
    var classes = [];
    var picked = [];
    all('#timing .starred').forEach(function (row) {
      var name = row.getAttribute('data-class');
      if (classes.indexOf(name) >= 0) return;
      classes.push(name);
      var rivals = rows.filter(function (other) {
        return other.getAttribute('data-class') === name;
      });
      rivals.forEach(function (rival, place) {
        if (rivals.slice(Math.max(0, place - 1), place + 2).some(isStarred)) picked.push(rival);
      });
    });
    var table = document.querySelector('#timing table');
    var html = picked
      .map(function (row) {
        var copy = row.cloneNode(true);
        copy.removeAttribute('id');
        copy.hidden = false;
        return copy.outerHTML;
      })
      .join('');
    html = html && '<table class="' + table.className + '">' + table.tHead.outerHTML + html + '</table>';
    if (html === docked) return;
    docked = html;
    dock.innerHTML = html && '<div class="timing">' + html + '</div>';
    dock.hidden = !html;
    makeRoom();
  }

  // The end of the page must be able to scroll clear of the starred cars.
  function makeRoom() {
    document.body.style.paddingBottom = dock.offsetHeight + 'px';
  }

  function show() {
    var rows = all('#timing tbody tr');
    showSet();
    search(rows);
    showStarred(rows);
  }

  document.addEventListener('click', function (event) {
    var set = event.target.getAttribute('data-set');
    if (!set) return;
    event.preventDefault();
    choices.choose('set', set);
    makeRoom();
  });
  find.addEventListener('input', function () {
    choices.choose('find', find.value);
  });
  find.form.addEventListener('submit', function (event) {
    event.preventDefault();
    find.blur();
  });
  window.addEventListener('resize', makeRoom);
  document.addEventListener('livetiming:choice', show);
  document.addEventListener('livetiming:swapped', show);
})();
