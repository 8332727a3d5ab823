- name: Note what runs now
  ansible.builtin.copy: { content: "{{ wanted | to_nice_json }}\n", dest: /etc/livetiming/deployed.json, mode: "600" }
  no_log: true

- name: Remove all releases but this one and the one before
  ansible.builtin.command: >-
    find {{ releases }} -mindepth 1 -maxdepth 1 ! -name {{ target }} ! -name '{{ previous_release }}' -print -exec rm -r {} +
  register: removed
  changed_when: removed.stdout != ''

- when: is_front
  block:
    # A node with no account prints a link when its desk is opened, unless the last one is still good.
    - name: Find the first operator's link
      ansible.builtin.shell: |
        opens() { python3 -c 'import sys, urllib.request as web; web.urlopen(input(), timeout=10)' 2> /dev/null; }
        echo http://127.0.0.1:8080/desk/sign-in | opens
        path=$(grep -o '/desk/first-operator.*' /run/livetiming.out | tail -n 1)
        if [ -n "$path" ] && echo "http://127.0.0.1:8080$path" | opens; then echo "$path"; fi
      register: invitation
      changed_when: false
      no_log: true

    - name: Say where the site is
      ansible.builtin.debug:
        msg: "{{ lines | select | list }}"
      vars:
        lines:
          - https://{{ site_domain }}/ runs {{ target }}.
          - "{{ rejected_release ~ ' was rolled back. It is deployed again only with -e release=' ~ rejected_release if rejected_release else '' }}"
          - "{{ 'Make the first operator within an hour, at https://' ~ site_domain ~ invitation.stdout if invitation.stdout else '' }}"
