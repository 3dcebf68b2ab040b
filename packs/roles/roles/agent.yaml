_id: agent00000000000
_key: "!items!agent00000000000"
name: Agent
type: role
img: systems/terminals/assets/icons/spy.svg
folder: folderRoles00000
system:
  key: agent
  access: epsilon
  grants:
    - options:
        - Compendium.terminals.specialties.Item.strategy00000000
    - options:
        - Compendium.terminals.specialties.Item.stealth000000000
    - options:
        - Compendium.terminals.specialties.Item.martialArts00000
    - options:
        - Compendium.terminals.equipment.Item.assaultRifle0000
        - Compendium.terminals.equipment.Item.shotgun000000000
    - options:
        - Compendium.terminals.equipment.Item.pistol0000000000
    - options:
        - Compendium.terminals.equipment.Item.ammoVest00000000
    - options:
        - Compendium.terminals.equipment.Item.nightVisionHelme
  description: >-
    <p>You are sent in when a level stops answering its phone. The briefing is short, and the part that matters is
    usually above your clearance.</p> <p>You have no strange gift. You have two guns, eyes that work in the dark,
    and a habit of moving first.</p>
