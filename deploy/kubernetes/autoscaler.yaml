# The last three measures reach Kubernetes through the Prometheus adapter: see ../prometheus-adapter.yaml.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: livetiming
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: livetiming }
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 60 } }
    - type: Resource
      resource: { name: memory, target: { type: Utilization, averageUtilization: 90 } }
    - type: Pods
      pods: { metric: { name: streams }, target: { type: AverageValue, averageValue: "2000" } }
    - type: Pods
      pods: { metric: { name: requests_per_second }, target: { type: AverageValue, averageValue: "2000" } }
    # An idle node reads 50m, which is how often it looks.
    - type: Pods
      pods: { metric: { name: event_loop_delay_seconds }, target: { type: AverageValue, averageValue: 150m } }
  behavior:
    # A crowd comes in the minutes before the start, and comes back after the break.
    scaleUp:
      stabilizationWindowSeconds: 0
      policies: [{ type: Percent, value: 100, periodSeconds: 30 }]
    scaleDown:
      stabilizationWindowSeconds: 900
      policies: [{ type: Pods, value: 1, periodSeconds: 120 }]
