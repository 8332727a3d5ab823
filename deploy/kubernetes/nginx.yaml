# The shipped nginx before the nodes. An Ingress straight to them would hold no fragments.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: livetiming-nginx
spec:
  replicas: 2
  strategy: { type: RollingUpdate, rollingUpdate: { maxUnavailable: 0, maxSurge: 1 } }
  selector:
    matchLabels: { app: livetiming-nginx }
  template:
    metadata:
      labels: { app: livetiming-nginx }
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        # The image's user `nginx`.
        runAsUser: 101
        runAsGroup: 101
        fsGroup: 101
        seccompProfile: { type: RuntimeDefault }
        # Lets that user open ports 80 and 443. Kubernetes counts it as safe, so it needs no permission.
        sysctls: [{ name: net.ipv4.ip_unprivileged_port_start, value: "80" }]
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app: livetiming-nginx } }
      containers:
        - name: nginx
          image: nginx:1.28
          command: [sh, /etc/livetiming/start-nginx.sh]
          env:
            - name: NAMESPACE
              valueFrom: { fieldRef: { fieldPath: metadata.namespace } }
            - { name: NODES, value: "livetiming-nodes.$(NAMESPACE).svc.cluster.local:8080" }
            - { name: SHIPPED, value: /etc/livetiming }
            - { name: CERTIFICATE, value: /etc/certificate }
          ports: [{ name: http, containerPort: 80 }, { name: https, containerPort: 443 }]
          readinessProbe: { tcpSocket: { port: https }, periodSeconds: 2 }
          livenessProbe: { tcpSocket: { port: http }, periodSeconds: 10 }
          # The load balancer needs a moment to stop sending viewers here.
          lifecycle: { preStop: { exec: { command: [sleep, "5"] } } }
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { memory: 2Gi }
          securityContext:
            { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
          volumeMounts:
            # The caches, and the configuration that the script writes.
            - { name: work, mountPath: /tmp }
            - { name: configuration, mountPath: /etc/livetiming, readOnly: true }
            - { name: certificate, mountPath: /etc/certificate, readOnly: true }
      volumes:
        - { name: work, emptyDir: {} }
        - name: configuration
          configMap: { name: livetiming-nginx }
        - name: certificate
          secret:
            secretName: livetiming-tls
            items: [{ key: tls.crt, path: fullchain.pem }, { key: tls.key, path: privkey.pem }]
---
apiVersion: v1
kind: Service
metadata:
  name: livetiming
spec:
  type: LoadBalancer
  # Keeps each viewer's own address, by which the limits count.
  externalTrafficPolicy: Local
  selector: { app: livetiming-nginx }
  ports: [{ name: http, port: 80 }, { name: https, port: 443 }]
---
# Headless, so that a node finds every nginx and warms the cache of each, and believes them.
apiVersion: v1
kind: Service
metadata:
  name: livetiming-caches
spec:
  clusterIP: None
  selector: { app: livetiming-nginx }
  ports: [{ name: inner, port: 8000 }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: livetiming-nginx
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: livetiming-nginx }
