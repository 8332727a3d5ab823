# A release is a commit of this checkout. The front builds it once, so that every node runs the same bytes.

- name: Name the commit
  ansible.builtin.command:
    argv: [git, rev-parse, --verify, "{{ release | default('HEAD') }}^{commit}"]
    chdir: "{{ playbook_dir }}"
  register: commit
  changed_when: false
  when: is_front and not rolling_back | default(false)
  delegate_to: localhost
  become: false

- name: Choose the release
  ansible.builtin.set_fact:
    chosen_release: >-
      {{ deployed.previous if rolling_back | default(false)
         else deployed.release if release is not defined and commit.stdout[:12] == deployed.rejected | default('')
         else commit.stdout[:12] }}
  when: is_front

- name: See whether it is here
  ansible.builtin.stat: { path: "{{ releases }}/{{ target }}" }
  register: unpacked

- name: Bring it
  when: groups.all | map('extract', hostvars, 'unpacked') | rejectattr('stat.exists') | list | length > 0
  vars:
    parcel: "{{ hostvars[front].workbench.path }}/release.tar.gz"
    part: "{{ releases }}/{{ target }}.part"
  block:
    - name: Make a folder to pass it through
      ansible.builtin.tempfile: { state: directory }
      register: workbench
      when: is_front
      delegate_to: localhost
      become: false

    - name: Clear away a try that was cut off
      ansible.builtin.shell: rm -rf {{ part }} && mkdir -m 755 {{ part }}
      when: not unpacked.stat.exists

    - name: Build it on the front
      when: is_front and not unpacked.stat.exists
      block:
        - name: Pack the source
          ansible.builtin.command:
            argv: [git, -c, tar.umask=022, archive, --output, "{{ parcel }}", "{{ target }}", ":!test", ":!bench"]
            chdir: "{{ playbook_dir }}/.."
          delegate_to: localhost
          become: false
        - name: Unpack the source
          ansible.builtin.unarchive: { src: "{{ parcel }}", dest: "{{ part }}" }
          diff: false
        - name: Build it, giving way to a race that is running
          ansible.builtin.shell:
            cmd: |
              set -e
              umask 022
              nice -n 19 npm ci --include=dev --ignore-scripts --no-audit
              nice -n 19 npm run build
              nice -n 19 npm prune --omit=dev --ignore-scripts --no-audit
              node bin/livetiming.js formats > formats.json
              sync --file-system .
              mv {{ part }} {{ releases }}/{{ target }}
            chdir: "{{ part }}"

    - name: Pass it on to the other hosts
      when: groups.all[1:] | map('extract', hostvars, 'unpacked') | rejectattr('stat.exists') | list | length > 0
      block:
        - name: Pack the build
          ansible.builtin.command: nice -n 19 tar -c -I 'gzip -1' -f {{ releases }}/parcel.tar.gz -C {{ releases }}/{{ target }} .
          when: is_front
        # With `become`, the whole file would pass through Ansible's memory as text.
        - name: Fetch it
          ansible.builtin.fetch: { src: "{{ releases }}/parcel.tar.gz", dest: "{{ parcel }}", flat: true }
          when: is_front
          become: false
        - name: Unpack the build
          ansible.builtin.unarchive: { src: "{{ parcel }}", dest: "{{ part }}" }
          when: not is_front and not unpacked.stat.exists
          diff: false
        - name: Put it in its place
          ansible.builtin.shell: sync --file-system {{ part }} && mv {{ part }} {{ releases }}/{{ target }}
          when: not is_front and not unpacked.stat.exists
  always:
    - name: Remove the folder that it passed through
      ansible.builtin.file: { path: "{{ workbench.path }}", state: absent }
      when: is_front
      delegate_to: localhost
      become: false
      diff: false
