{{/* Takes a list: an image's values, and its default tag. */}}
{{- define "arbitre.image" -}}
{{- $image := first . -}}
image: "{{ $image.repository }}{{ if $image.digest }}@{{ $image.digest }}{{ else }}:{{ $image.tag | default (last .) }}{{ end }}"
imagePullPolicy: {{ $image.pullPolicy }}
{{- end }}

{{/* Helm reads the numbers of a values file as floats, and would print 33554432 as 3.3554432e+07. */}}
{{- define "arbitre.text" -}}
{{- if kindIs "float64" . }}{{ int64 . }}{{ else if kindIs "slice" . }}{{ join "," . }}{{ else }}{{ . }}{{ end }}
{{- end }}

{{- define "arbitre.podBasics" -}}
serviceAccountName: {{ include "arbitre.serviceAccount" . }}
automountServiceAccountToken: false
enableServiceLinks: false
{{- with .Values.imagePullSecrets }}
imagePullSecrets: {{ toJson . }}
{{- end }}
{{- end }}

{{/* Takes the values of the server or of Redis. */}}
{{- define "arbitre.placement" -}}
securityContext: {{ toJson .podSecurityContext }}
{{- range $field, $value := pick . "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
{{- if $value }}
{{ $field }}: {{ toJson $value }}
{{- end }}
{{- end }}
{{- end }}

{{- define "arbitre.redisPassword" -}}
valueFrom:
  secretKeyRef:
    name: {{ .Values.redis.existingSecret | default (include "arbitre.redis" .) | quote }}
    key: {{ .Values.redis.key | quote }}
{{- end }}

{{- define "arbitre.apiKeys" -}}
- name: ARBITRE_API_KEYS
  valueFrom:
    secretKeyRef:
      name: {{ .existingSecret | quote }}
      key: {{ .key | quote }}
{{- end }}
