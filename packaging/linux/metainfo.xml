<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>Stairs to Heaven</name>
  <summary>Bounce an angel up through the clouds</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Stairs to Heaven contributors</developer_name>
  <url type="homepage">@HOMEPAGE@</url>
  <description>
    <p>
      Dive from platform to platform to build a chain, outclimb the gloom through four skies, and beat
      Heaven's guardian. There is a new tower every day.
    </p>
    <ul>
      <li>Five modes, a tutorial and forty trials</li>
      <li>Races for up to four, on one keyboard or on gamepads</li>
      <li>Every run is kept as a replay, to watch, race as a ghost or send to a friend</li>
      <li>Towers of your own, and any picture swapped for yours</li>
    </ul>
  </description>
  <launchable type="desktop-id">stairs-to-heaven.desktop</launchable>
  <provides>
    <binary>stairs</binary>
    <mediatype>text/x-stairs-replay</mediatype>
    <mediatype>text/x-stairs-tower</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
