{{- /* Values that are each valid and cannot go together. */}}
{{- with .Values }}
{{- if and .redis.enabled .externalRedis.existingSecret }}
{{- fail "externalRedis.existingSecret is set, so set redis.enabled to false." }}
{{- end }}
{{- if not (or .redis.enabled .externalRedis.existingSecret) }}
{{- fail "redis.enabled is false, so name a Secret with a Redis URL in externalRedis.existingSecret." }}
{{- end }}
{{- if and .ingress.enabled (not .ingress.hosts) }}
{{- fail "ingress.enabled needs ingress.hosts." }}
{{- end }}
{{- if and .httpRoute.enabled (not .httpRoute.parentRefs) }}
{{- fail "httpRoute.enabled needs httpRoute.parentRefs." }}
{{- end }}
{{- if and .alerts.enabled (not .serviceMonitor.enabled) }}
{{- fail "alerts.enabled needs serviceMonitor.enabled: the alerts read its series." }}
{{- end }}
{{- if .autoscaling.enabled }}
{{- if gt (int .autoscaling.minReplicas) (int .autoscaling.maxReplicas) }}
{{- fail "autoscaling.minReplicas is above autoscaling.maxReplicas." }}
{{- end }}
{{- if not (dig "requests" "cpu" "" (.resources | default dict)) }}
{{- fail "autoscaling.enabled needs resources.requests.cpu." }}
{{- end }}
{{- end }}
{{- range .extraEnv }}
{{- if hasPrefix "ARBITRE_" .name }}
{{- fail (printf "extraEnv has %s: use settings, apiKeys or externalRedis." .name) }}
{{- end }}
{{- end }}
{{- range $name, $_ := .podLabels }}
{{- if hasKey (include "arbitre.labels" (list $ "server") | fromYaml) $name }}
{{- fail (printf "podLabels has %s, which the chart sets." $name) }}
{{- end }}
{{- end }}
{{- end }}
