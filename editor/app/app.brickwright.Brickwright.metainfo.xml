<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.brickwright.Brickwright</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Brickwright</name>
  <summary>Build, test and play brick-breaker levels</summary>
  <description>
    <p>
      Brickwright is a level editor and player for brick-breaker games. Draw bricks, walls and colliders in any
      shape, play them at once, and let bots tell you whether a level can be won and how hard it is.
    </p>
  </description>
  <launchable type="desktop-id">brickwright.desktop</launchable>
  <provides>
    <binary>brickwright</binary>
    <binary>brickwright-cli</binary>
    <mediatype>application/x-brickwright</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
