{{- if .Values.alerts.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "arbitre.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "arbitre.labels" (list . "server") | nindent 4 }}
    {{- with .Values.alerts.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  groups:
    - name: arbitre
      rules:
        {{- range (include "arbitre.alerts" . | fromYamlArray) }}
        {{- if not (has .alert $.Values.alerts.disabled) }}
        {{- $_ := set .annotations "runbook" (printf "docs/operations.md#%s" (lower .alert)) }}
        {{- list . | toYaml | nindent 8 }}
        {{- end }}
        {{- end }}
{{- end }}
