apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader}
rules:
  - apiGroups: [""]
    resources: [pods, events]
    verbs: [get, list]
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: reader}
