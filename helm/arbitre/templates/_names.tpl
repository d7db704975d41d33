{{- define "arbitre.name" -}}
{{ .Values.nameOverride | default .Chart.Name | trunc 63 | trimSuffix "-" }}
{{- end }}

{{/* 46 characters at most: with "-redis", a StatefulSet's name may have 52. */}}
{{- define "arbitre.fullname" -}}
{{- $name := include "arbitre.name" . }}
{{- $full := .Values.fullnameOverride | default (contains $name .Release.Name | ternary .Release.Name (printf "%s-%s" .Release.Name $name)) }}
{{- if gt (len $full) 46 }}
{{- printf "%s-%s" ($full | trunc 39 | trimSuffix "-") ($full | sha256sum | trunc 6) }}
{{- else }}
{{- $full }}
{{- end }}
{{- end }}

{{- define "arbitre.redis" -}}
{{ include "arbitre.fullname" . }}-redis
{{- end }}

{{- define "arbitre.serviceAccount" -}}
{{ .Values.serviceAccount.name | default (.Values.serviceAccount.create | ternary (include "arbitre.fullname" .) "default") | quote }}
{{- end }}

{{/* Takes a list: the root, and the component. */}}
{{- define "arbitre.selector" -}}
app.kubernetes.io/name: {{ include "arbitre.name" (first .) | quote }}
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* Takes a list: the root, and the component. */}}
{{- define "arbitre.labels" -}}
{{ include "arbitre.selector" . }}
{{- with first . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" | trunc 63 | trimSuffix "-" }}
{{- end }}
{{- end }}
