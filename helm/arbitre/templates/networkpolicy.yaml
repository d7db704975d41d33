{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "arbitre.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "arbitre.labels" (list . "server") | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "arbitre.selector" (list . "server") | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: {{ .Values.server.port }}, protocol: TCP}]
      {{- with .Values.networkPolicy.from }}
      from:
        {{- toYaml . | nindent 8 }}
        - podSelector:
            matchLabels: {{- include "arbitre.selector" (list $ "test") | nindent 14 }}
      {{- end }}
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    {{- if .Values.redis.enabled }}
    - ports: [{port: {{ .Values.redis.port }}, protocol: TCP}]
      to:
        - podSelector:
            matchLabels: {{- include "arbitre.selector" (list . "redis") | nindent 14 }}
    {{- else }}
    - ports:
        {{- range .Values.externalRedis.ports }}
        - {port: {{ . }}, protocol: TCP}
        {{- end }}
    {{- end }}
    {{- with .Values.networkPolicy.extraEgress }}{{ toYaml . | nindent 4 }}{{ end }}
{{- if .Values.redis.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "arbitre.redis" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "arbitre.labels" (list . "redis") | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "arbitre.selector" (list . "redis") | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: {{ .Values.redis.port }}, protocol: TCP}]
      from:
        - podSelector:
            matchLabels: {{- include "arbitre.selector" (list . "server") | nindent 14 }}
{{- end }}
{{- end }}
