_id: terrorTown000000
_key: "!actors!terrorTown000000"
name: Terror Town
type: survivor
img: systems/terminals/assets/icons/spooky-house.svg
sort: 100
# It is a game for one, so any player may open it and play.
ownership: { default: 3 }
