# Brings this host's node to the release and the settings in `running`.

- name: Write the settings
  ansible.builtin.copy:
    content: "{{ running.settings | b64decode }}\n# The playbook writes this over. Give it your own file, with -e settings=FILE\n"
    dest: /etc/livetiming/settings.yaml
    group: livetiming
    mode: "640"
  register: own_settings
  no_log: true

- name: Tell the node its place
  ansible.builtin.template: { src: node.yaml.j2, dest: /etc/livetiming/node.yaml, group: livetiming, mode: "640" }
  register: place
  no_log: true

- name: Point at the release
  ansible.builtin.file:
    { src: "{{ releases }}/{{ running.release }}", dest: /opt/livetiming/current, state: link, follow: false }
  register: link

- name: Look for a log of the front's own
  ansible.builtin.stat: { path: "{{ data }}/log" }
  register: own_log
  when: is_front and clustered

# Left in the folder, the old log would be moved again by the next run.
- name: Move it into Redis
  ansible.builtin.shell: |
    set -e
    systemctl stop livetiming
    /usr/local/bin/livetiming migrate
    aside={{ backups }}/log-before-redis-$(date +%FT%H%M%S).tar
    find . -maxdepth 3 -type d \( -path ./log -o -path './channels/*/log' \) | tar -c -f "$aside" --remove-files -T -
  args: { chdir: "{{ data }}" }
  when: own_log.stat.exists | default(false)

# Comparing with the last good deploy makes up for a run that was cut off just before this step.
- name: Run the node
  ansible.builtin.systemd: { name: livetiming, enabled: true, state: "{{ 'restarted' if differs else 'started' }}" }
  register: node
  vars:
    differs: >-
      {{ own_settings is changed or place is changed or link is changed or units.results[0] is changed
         or running.release != was.release | default('') or running.settings != was.settings | default('') }}

# systemd starts a node again that has died, and counts that. It is no use waiting for such a one.
- name: Wait until it is ready
  ansible.builtin.shell: |
    deaths() { systemctl show --value --property NRestarts livetiming; }
    before=$(deaths)
    ready() { python3 -c 'import urllib.request as web; web.urlopen("http://127.0.0.1:8080/readyz", timeout=2)' 2> /dev/null; }
    end=$(($(date +%s) + {{ ready_seconds }}))
    until ready; do
      [ "$(deaths)" = "$before" ] && [ "$(date +%s)" -lt $end ] || exit 1
      sleep 0.5
    done
    {% if node is changed %}
    # It must stay up, and nginx must have taken it back before the next one goes.
    sleep 4
    ready && [ "$(deaths)" = "$before" ]
    {% endif %}
  changed_when: false
