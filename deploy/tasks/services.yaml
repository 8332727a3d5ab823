- name: Install the commands
  ansible.builtin.copy: { src: "{{ item }}", dest: /usr/local/bin/, mode: "755" }
  loop: [livetiming, livetiming-backup]

- name: Install the services
  ansible.builtin.template: { src: "{{ item }}", dest: /etc/systemd/system/, mode: "644" }
  loop: >-
    {{ ['livetiming.service', 'livetiming-backup.service', 'livetiming-backup.timer', 'livetiming-firewall.service']
       + (['livetiming-nginx.service'] if is_front else []) }}
  register: units

- name: Have a backup made each night
  ansible.builtin.systemd:
    name: livetiming-backup.timer
    enabled: true
    state: started
    daemon_reload: "{{ units is changed }}"
