- name: Give nginx its configuration
  ansible.builtin.copy:
    src: /etc/livetiming/nginx-next/{{ item }}
    dest: /etc/livetiming/nginx/
    remote_src: true
    mode: "644"
  loop: "{{ nginx_edits | list }}"
  register: nginx_files
  diff: false

# Comparing the deploys as well makes up for a run that was cut off just before this step.
- name: Run nginx
  ansible.builtin.systemd:
    name: livetiming-nginx
    enabled: true
    state: "{{ 'reloaded' if nginx_files is changed or members != was.members | default([]) else 'started' }}"
