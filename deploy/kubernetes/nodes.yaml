# Each node keeps its own copy of the archive, which is why this is a StatefulSet.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: livetiming
spec:
  # There is no `replicas`: the autoscaler sets it, to two at least, and applying this again must not undo that.
  serviceName: livetiming-nodes
  podManagementPolicy: Parallel
  updateStrategy: { type: RollingUpdate }
  minReadySeconds: 15
  revisionHistoryLimit: 5
  selector:
    matchLabels: { app: livetiming }
  template:
    metadata:
      labels: { app: livetiming }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8080" }
    spec:
      # Kubernetes would otherwise set LIVETIMING_PORT, which is one of our settings.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app: livetiming } }
      containers:
        - name: node
          image: livetiming:2.0.0
          ports: [{ name: http, containerPort: 8080 }]
          envFrom: [{ secretRef: { name: livetiming } }]
          env:
            # Named by itself, so that a pod cannot start without it and keep a log of its own.
            - name: LIVETIMING_REDIS
              valueFrom: { secretKeyRef: { name: livetiming, key: LIVETIMING_REDIS } }
            - { name: LIVETIMING_ACCOUNTS, value: /accounts/accounts.json }
            - { name: LIVETIMING_TRUST_PROXY, value: livetiming-caches }
            # For Prometheus. Narrow it to your pods' range.
            - { name: LIVETIMING_METRICS_FROM, value: "10.0.0.0/8;172.16.0.0/12;192.168.0.0/16" }
            - { name: LIVETIMING_WARM, value: "http://livetiming-caches:8000" }
          startupProbe: { httpGet: { path: /healthz, port: http }, periodSeconds: 2, failureThreshold: 60 }
          # Patient, since restarting a node that is merely busy hands its crowd to the others.
          livenessProbe:
            { httpGet: { path: /healthz, port: http }, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 6 }
          readinessProbe:
            { httpGet: { path: /readyz, port: http }, periodSeconds: 2, timeoutSeconds: 3, failureThreshold: 3 }
          resources:
            # A node uses one core. A CPU limit would only add pauses.
            requests: { cpu: "1", memory: 768Mi }
            # An upload, a backup or an export runs beside the node, with a heap of up to 1Gi.
            limits: { memory: 2Gi }
          securityContext:
            { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
          volumeMounts:
            # Temporary files lie here too, in scratch/.
            - { name: data, mountPath: /data }
            - { name: accounts, mountPath: /accounts, readOnly: true }
      volumes:
        - name: accounts
          secret: { secretName: livetiming-accounts, optional: true }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 10Gi } }
---
# Headless, so that nginx sees each ready node and can pass a failing one over.
apiVersion: v1
kind: Service
metadata:
  name: livetiming-nodes
spec:
  clusterIP: None
  selector: { app: livetiming }
  ports: [{ name: http, port: 8080 }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: livetiming
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: livetiming }
