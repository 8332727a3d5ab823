# nginx's next configuration is written and tried before any node is touched.

- name: Read the release's nginx files
  ansible.builtin.slurp: { src: "{{ releases }}/{{ target }}/nginx/{{ item }}" }
  loop: "{{ nginx_edits | list }}"
  register: shipped
  no_log: true

- name: Fit them to these hosts
  ansible.builtin.template: { src: nginx.j2, dest: "/etc/livetiming/nginx-next/{{ item }}", mode: "644" }
  loop: "{{ nginx_edits | list }}"
  diff: false

- name: Show nginx the certificate
  ansible.builtin.file:
    src: /etc/letsencrypt/live/livetiming
    dest: /etc/livetiming/{{ item }}/certificate
    state: link
    force: true
    follow: false
  loop: [nginx, nginx-next]

- name: Try them
  ansible.builtin.command: nginx -t -q -p /var/cache/livetiming -e stderr -c /etc/livetiming/nginx-next/nginx.conf
  changed_when: false
