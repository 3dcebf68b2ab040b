_id: folderAnomalies0
_key: "!folders!folderAnomalies0"
name: Anomalies
type: Actor
sorting: a
sort: 3
color: "#5a2a2a"
