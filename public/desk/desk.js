// The desk works without this. It keeps unsent text through a reload, and says when the node no longer answers.
(function () {
  var SILENT_MS = 10000;
  var SENT = 'livetiming-sent';
  var DRAFT = 'livetiming-draft';
  var SIGNED_OUT = 'livetiming-signed-out';

  function each(selector, visit) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), visit);
  }

  // A draft belongs to its tab, so it is gone when a shared laptop's window is closed.
  function keepDrafts(store) {
    function keyOf(form, field) {
      // A draft for one meeting is no draft for another.
      var action = form.getAttribute('action');
      var meeting = (/[?&]meeting=([^&]*)/.exec(action) || [])[1] || '';
      return [DRAFT, document.body.getAttribute('data-visitor'), action.split('?')[0] + meeting, field].join(' ');
    }
    // Signing out ends the drafts of every tab. Each of the others finds that out from the time.
    function dropSignedOut() {
      Object.keys(store).forEach(function (key) {
        if (key.indexOf(DRAFT) === 0 && !(JSON.parse(store.getItem(key)).at > localStorage.getItem(SIGNED_OUT)))
          store.removeItem(key);
      });
    }
    dropSignedOut();
    each('#sign-out', function (form) {
      form.addEventListener('submit', function () {
        localStorage.setItem(SIGNED_OUT, Date.now());
        dropSignedOut();
      });
    });
    window.addEventListener('storage', function (event) {
      if (event.key !== SIGNED_OUT) return;
      dropSignedOut();
      if (!document.getElementById('sign-out')) return;
      // A cleared form holds its old text again, which must not be sent as if it were the edit.
      var said = document.createElement('p');
      var main = document.querySelector('main');
      said.className = 'problem';
      said.setAttribute('role', 'alert');
      said.textContent =
        'You have signed out in another tab, so whatever was typed here has been cleared. Reload this page to sign in.';
      each('form[method=post]', function (form) {
        form.reset();
      });
      each('form[method=post] button, form[method=post] textarea', function (control) {
        control.disabled = true;
      });
      main.insertBefore(said, main.firstChild);
      said.scrollIntoView();
    });

    // A draft is dropped only once the page after it says that it was saved.
    var saved = document.querySelector('.done') ? JSON.parse(store.getItem(SENT) || '[]') : [];
    saved.forEach(function (key) {
      store.removeItem(key);
    });
    store.removeItem(SENT);
    if (document.querySelector('.done')) history.replaceState(null, '', location.href.replace(/[?&]done=1$/, ''));

    each('form[method=post]', function (form) {
      var keys = [];
      Array.prototype.forEach.call(form.querySelectorAll('textarea[name], input[name=text]'), function (field) {
        var key = keyOf(form, field.name);
        var draft = JSON.parse(store.getItem(key) || 'null');
        // A draft of a text that someone has changed since would overwrite theirs unawares.
        var original = document.getElementById('problem') && draft ? draft.original : field.defaultValue;
        keys.push(key);
        if (draft && (draft.original === field.defaultValue || field.defaultValue === '')) field.value = draft.text;
        else if (draft && draft.text !== field.value) handBack(field, draft.text);
        field.addEventListener('input', function () {
          store.setItem(key, JSON.stringify({ original: original, text: field.value, at: Date.now() }));
        });
      });
      form.addEventListener('submit', function () {
        store.setItem(SENT, JSON.stringify(keys));
      });
    });
    each('[data-discard]', function (link) {
      link.addEventListener('click', function () {
        store.removeItem(keyOf(link.closest('form'), 'text'));
      });
    });
  }

  function handBack(field, text) {
    var label = document.createElement('label');
    var copy = document.createElement('textarea');
    label.textContent = 'What you wrote before this was changed, to copy';
    copy.readOnly = true;
    copy.value = text;
    label.appendChild(copy);
    field.parentNode.parentNode.insertBefore(label, field.parentNode);
  }

  function watchHealth() {
    var heardAt = Date.now();
    var warning = document.getElementById('lost');
    function showLost(cause) {
      warning.textContent = cause && cause + ' What you see here is out of date.';
      warning.hidden = !cause;
      document.getElementById('health').classList.toggle('stale', Boolean(cause));
    }
    document.addEventListener('htmx:afterSwap', function () {
      heardAt = Date.now();
      showLost('');
    });
    document.addEventListener('htmx:sendError', function () {
      showLost('The server does not answer.');
    });
    document.addEventListener('htmx:responseError', function (event) {
      showLost(event.detail.xhr.status === 401 ? 'You are no longer signed in.' : 'The server does not answer.');
    });
    setInterval(function () {
      if (warning.hidden && Date.now() - heardAt > SILENT_MS) showLost('The server does not answer.');
    }, 1000);
  }

  // A page that the browser kept whole for Back has forms that are spent, and may be someone else's.
  window.addEventListener('pageshow', function (event) {
    if (event.persisted) location.reload();
  });
  // A page that answers a form, such as a preview, is not stored, so Back must ask for its plain address.
  if (document.body.hasAttribute('data-address'))
    history.replaceState(null, '', document.body.getAttribute('data-address'));
  if (document.getElementById('lost')) watchHealth();
  keepDrafts(window.sessionStorage);
})();
