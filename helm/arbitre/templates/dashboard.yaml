{{- if .Values.dashboard.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "arbitre.fullname" . }}-dashboard
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "arbitre.labels" (list . "server") | nindent 4 }}
    {{- with .Values.dashboard.labels }}{{ toYaml . | nindent 4 }}{{ end }}
  {{- with .Values.dashboard.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
data:
  {{- $dashboard := .Files.Get "files/dashboard.json" | fromJson }}
  {{- $release := printf "%s/%s" .Release.Namespace .Release.Name }}
  {{- /* Grafana stops provisioning when two dashboards share a uid or a title. */}}
  {{- $_ := set $dashboard "uid" (printf "arbitre-%s" ($release | sha256sum | trunc 12)) }}
  {{- $_ := set $dashboard "title" (printf "arbitre (%s)" $release) }}
  {{- $own := dict "namespace" .Release.Namespace "job" (include "arbitre.fullname" .) }}
  {{- range $dashboard.templating.list }}
  {{- if hasKey $own .name }}{{ $_ := set . "current" (dict "text" (get $own .name) "value" (get $own .name)) }}{{ end }}
  {{- end }}
  {{ .Release.Namespace }}-{{ include "arbitre.fullname" . }}.json: {{ toJson $dashboard | quote }}
{{- end }}
