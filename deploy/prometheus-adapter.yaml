# The Prometheus adapter's rules for the measures in kubernetes/autoscaler.yaml. In its Helm chart they go under rules.custom.
rules:
  - seriesQuery: livetiming_streams{namespace!="",pod!=""}
    resources: &pods
      overrides: { namespace: { resource: namespace }, pod: { resource: pod } }
    name: { matches: ^.*$, as: streams }
    metricsQuery: sum by (<<.GroupBy>>) (<<.Series>>{<<.LabelMatchers>>})

  - seriesQuery: livetiming_requests_total{namespace!="",pod!=""}
    resources: *pods
    name: { matches: ^.*$, as: requests_per_second }
    metricsQuery: sum by (<<.GroupBy>>) (rate(<<.Series>>{<<.LabelMatchers>>}[1m]))

  - seriesQuery: nodejs_eventloop_lag_p99_seconds{namespace!="",pod!=""}
    resources: *pods
    name: { matches: ^.*$, as: event_loop_delay_seconds }
    metricsQuery: max by (<<.GroupBy>>) (avg_over_time(<<.Series>>{<<.LabelMatchers>>}[1m]))
