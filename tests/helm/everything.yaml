# Every option on, for the tests.
apiKeys: {existingSecret: keys}
server: {workers: 2}
settings:
  ARBITRE_RATE_LIMIT: 6000
  ARBITRE_TRUSTED_PROXIES: [10.0.0.0/8, 192.168.0.0/16]
  ARBITRE_ROOM_BYTES: 33554432
  ARBITRE_ACCESS_LOG: true
imagePullSecrets: [{name: pull}]
podLabels: {team: games}
podAnnotations: {owner: games}
nodeSelector: {pool: general}
tolerations: [{key: spot, operator: Exists}]
extraEnv: [{name: OTEL_SERVICE_NAME, value: dice}]
extraVolumes: [{name: authority, secret: {secretName: authority}}]
extraVolumeMounts: [{name: authority, mountPath: /etc/authority, readOnly: true}]
autoscaling: {enabled: true}
ingress:
  enabled: true
  className: public
  hosts: [dice.example.org]
  tls: [{secretName: certificate, hosts: [dice.example.org]}]
httpRoute:
  enabled: true
  parentRefs: [{name: public, namespace: gateways}]
  hostnames: [dice.example.org]
networkPolicy:
  from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: gateways}}}]
  extraEgress: [{ports: [{port: 4318, protocol: TCP}]}]
serviceMonitor: {enabled: true, labels: {release: monitoring}}
alerts: {enabled: true, labels: {release: monitoring}}
dashboard: {enabled: true}
