- name: Say who may reach the nodes and Redis
  ansible.builtin.template:
    src: firewall.nft
    dest: /etc/livetiming/
    mode: "644"
    validate: nft --check --file %s
  register: rules

- name: Keep all others out
  ansible.builtin.systemd:
    name: livetiming-firewall
    enabled: true
    state: "{{ 'reloaded' if rules is changed or members != was.members | default([]) else 'started' }}"
