# Debian starts what it installs, and its nginx would take port 80.
- name: Keep Debian's own nginx site from starting
  ansible.builtin.file: { src: /dev/null, dest: /etc/systemd/system/nginx.service, state: link, follow: false }
  when: is_front

- name: List the packages that are installed
  ansible.builtin.command: dpkg-query --show --showformat '${db:Status-Status}:${Package} '
  register: installed
  changed_when: false
  no_log: true

- name: Install the others
  ansible.builtin.apt:
    name: "{{ lacking }}"
    update_cache: true
    install_recommends: false
    lock_timeout: 300
  when: lacking | length > 0
  vars:
    needed: >-
      {{ ['nodejs', 'nftables'] + (['npm', 'nginx', 'certbot', 'unzip'] if is_front else [])
         + (['redis-server'] if is_front and clustered else []) }}
    lacking: "{{ needed | difference(installed.stdout | regex_findall('(?:^| )installed:([^ ]+)')) }}"

- name: Make the service's user
  ansible.builtin.user:
    { name: livetiming, system: true, home: "{{ data }}", create_home: false, shell: /usr/sbin/nologin }

- name: Make the folders
  ansible.builtin.file: { path: "{{ item.path }}", mode: "{{ item.mode }}", state: directory }
  loop:
    - { path: "{{ releases }}", mode: "755" }
    - { path: /etc/livetiming, mode: "755" }
    - { path: "{{ backups }}", mode: "700" }
