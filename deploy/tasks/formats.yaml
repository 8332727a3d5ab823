# Each release says which versions of the stored formats it writes. No release reads a later one than its own.

- when: is_front
  block:
    - name: Read the release's formats
      ansible.builtin.slurp: { src: "{{ releases }}/{{ target }}/formats.json" }
      register: listed

    - name: Hold them against the running release's
      ansible.builtin.set_fact:
        release_formats: "{{ new }}"
        raised_formats: "{{ up.split(';') | select | list }}"
        lowered_formats: "{{ down.split(';') | select | list }}"
      vars:
        new: "{{ listed.content | b64decode | from_json }}"
        old: "{{ deployed.formats | default({}) }}"
        up: ";{% for name in new if name in old and new[name] > old[name] %}{{ name }} from {{ old[name] }} to {{ new[name] }};{% endfor %}"
        down: ";{% for name in new if name in old and new[name] < old[name] %}{{ name }} from {{ old[name] }} to {{ new[name] }};{% endfor %}"

    - name: Say what a rollback would take
      ansible.builtin.debug:
        msg: "{{ target }} moves no stored format. A rollback to {{ deployed.release }} would lose nothing."
      when: target != deployed.release | default(target) and not (raised or lowered or rolling_back | default(false))

    - name: Ask before moving a format
      ansible.builtin.fail:
        msg:
          - "{{ target }} moves these stored formats: {{ raised | join(', ') }}. {{ deployed.release }} cannot read them."
          - All nodes would stop together, and a backup would be made. Do this between sessions.
          - A rollback would put that backup back, and so lose all that happens after the deploy.
          - The site is as it was. To go on, add -e confirm=yes
      when: raised | length > 0 and not confirm | default(false) | bool

    - when: lowered | length > 0
      block:
        - name: Look for the data as that release left it
          ansible.builtin.stat: { path: "{{ backups }}/last-of-{{ target }}.tar.gz", get_checksum: false }
          register: left

        - name: Refuse a release that cannot read the data
          ansible.builtin.fail:
            msg: "{{ target }} is too old to read this data ({{ lowered | join(', ') }}), and no backup from its time is here."
          when: not left.stat.exists

        - name: Ask before putting a backup back
          ansible.builtin.fail:
            msg:
              - "Going back to {{ target }} takes these stored formats back: {{ lowered | join(', ') }}."
              - "All nodes would stop, and the site would lose all that has happened since {{ '%Y-%m-%d %H:%M %Z' | strftime(left.stat.mtime) }}."
              - The site is as it was. To go on, add -e confirm=yes
          when: not confirm | default(false) | bool
