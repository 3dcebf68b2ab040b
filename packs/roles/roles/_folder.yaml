_id: folderRoles00000
_key: "!folders!folderRoles00000"
name: Roles
type: Item
sorting: a
sort: 1
color: "#2f4a42"
