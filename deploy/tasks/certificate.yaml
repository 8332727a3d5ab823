- name: See whether the domain has its certificate
  ansible.builtin.command: openssl x509 -noout -ext subjectAltName -in /etc/letsencrypt/live/livetiming/fullchain.pem
  register: names
  changed_when: false
  failed_when: false

- name: Take note of it
  ansible.builtin.set_fact:
    has_certificate: "{{ names.rc == 0 }}"

- name: Make nginx's folders
  ansible.builtin.file: { path: "{{ item }}", state: directory, mode: "755" }
  loop: [/var/cache/livetiming, /var/www/acme, /etc/livetiming/nginx, /etc/livetiming/nginx-next]

- name: Get the certificate
  when: "'DNS:' ~ site_domain not in names.stdout.split()"
  block:
    - ansible.builtin.include_tasks: nginx-next.yaml
    - ansible.builtin.include_tasks: nginx.yaml
      when: not has_certificate
    - name: Ask for it. The domain must lead to this host, and port 80 must be open
      ansible.builtin.command: >-
        certbot certonly --non-interactive --agree-tos --register-unsafely-without-email
        --webroot --webroot-path /var/www/acme --cert-name livetiming --domain {{ site_domain }}
        --deploy-hook 'systemctl reload livetiming-nginx'
        {{ '--server ' ~ acme_server | quote if acme_server is defined else '' }}
    - name: Take note of it
      ansible.builtin.set_fact: { has_certificate: true }

- name: Have it renewed
  ansible.builtin.systemd: { name: certbot.timer, enabled: true, state: started }

- ansible.builtin.include_tasks: nginx-next.yaml
