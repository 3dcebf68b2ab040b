_id: hallucinations00
_key: "!tables!hallucinations00"
name: Hallucinations
img: systems/terminals/assets/icons/spectre.svg
description: >-
  <p>Whisper one to a character with Psychosis, in the voice that you use for things that are true.</p>
  <p><strong>Our invention.</strong></p>
flags: { terminals: { key: hallucinations } }
results:
  - name: One more
    description: >-
      You count your companions and get one too many. You count again, and each of them is someone you know.
  - name: The page
    description: >-
      The public address asks you, by name, to report to a room that you passed ten minutes ago. Nobody else looks
      up.
  - name: Wet floor
    description: Water is coming under the nearest door. It is already over your shoes, and it is warm.
  - name: Late lips
    description: When your friends speak, their mouths move about half a second afterwards.
  - name: The telephone
    description: >-
      A telephone is ringing inside the wall. You know who it is, and that she has been waiting for a long time.
  - name: Light load
    description: Your hands are empty. You can see what you are holding, but you cannot feel it at all.
  - name: The badge
    description: The photograph on your badge has turned its head to look at something behind you.
  - name: Breath
    description: Someone is breathing in time with you. When you hold your breath, they take one more.
  - name: The sign
    description: The exit sign says STAY. It has the usual little running figure, lying down.
  - name: A hand
    description: A small hand slips into yours, trustingly, and begins to lead you to the left.
  - name: Teeth
    description: One of your back teeth is loose. Behind it there is another, and behind that another.
  - name: The signal
    description: Two of your companions exchange a look, and one of them taps a wrist. Not yet.
  - name: Home
    description: You smell the kitchen of the house where you grew up. It is coming from the vent.
  - name: The ceiling
    description: There are footprints on the ceiling. They are keeping pace with you.
  - name: Old wound
    description: Something under your bandage, or under your sleeve, turns over to get comfortable.
  - { name: The camera, description: "The nearest camera nods to you, as one colleague to another." }
  - name: Again
    description: You have been in this room before, tonight. You remember which of you did not leave it.
  - name: The shadow
    description: Your shadow reaches the door before you do, and holds it open.
  - name: Applause
    description: From far below comes the sound of a large audience, politely clapping.
  - name: All clear
    description: >-
      The lights come up, and a cheerful voice says that the drill is over. You may put down your weapons.
