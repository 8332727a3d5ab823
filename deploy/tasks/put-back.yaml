# Gives the site the data in `backup`, a file on the front. The other nodes begin empty, and fetch it from there.

- name: Unpack the backup
  when: is_front
  block:
    - name: Make room for it
      ansible.builtin.shell: rm -rf {{ data }}.part && mkdir -m 700 {{ data }}.part
    - name: Unpack it
      ansible.builtin.unarchive: { src: "{{ backup }}", dest: "{{ data }}.part", remote_src: true }
      diff: false
    - name: See that it is a backup
      ansible.builtin.stat: { path: "{{ data }}.part/archive" }
      register: within
    - name: Refuse any other file
      ansible.builtin.fail:
        { msg: "That is no backup of Livetiming: it has no folder named archive. The site is as it was." }
      when: not within.stat.exists

- name: Stop every node
  ansible.builtin.systemd: { name: livetiming, state: stopped }

- name: Stop Redis
  ansible.builtin.systemd: { name: redis-server, state: stopped }
  when: is_front and clustered

- name: Set today's data aside, and put the backup in its place
  ansible.builtin.shell: |
    set -e
    aside={{ backups }}/set-aside-$(date +%FT%H%M%S)
    if [ -d {{ data }} ]; then mv {{ data }} "$aside"; fi
    {% if is_front and clustered %}
    mkdir "$aside-redis"
    find /var/lib/redis -mindepth 1 -maxdepth 1 -exec mv -t "$aside-redis" {} +
    {% endif %}
    {% if is_front %}
    chown -R livetiming: {{ data }}.part
    chmod 700 {{ data }}.part
    mv {{ data }}.part {{ data }}
    {% endif %}

- name: Start Redis, empty
  ansible.builtin.systemd: { name: redis-server, state: started }
  when: is_front and clustered
