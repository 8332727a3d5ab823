- when: is_front and clustered
  block:
    - name: Make a password for Redis
      ansible.builtin.shell:
        cmd: umask 077 && openssl rand -hex 32 > redis-password.part && mv redis-password.part redis-password
        chdir: /etc/livetiming
        creates: /etc/livetiming/redis-password

    - name: Read it
      ansible.builtin.slurp: { src: /etc/livetiming/redis-password }
      register: redis_secret
      no_log: true

    - name: Set Redis up
      ansible.builtin.template: { src: redis.conf, dest: /etc/redis/, owner: root, group: redis, mode: "640" }
      register: redis_conf
      no_log: true

    - name: Run Redis
      ansible.builtin.systemd:
        name: redis-server
        enabled: true
        state: "{{ 'restarted' if redis_conf is changed or not deployed.clustered | default(false) else 'started' }}"
