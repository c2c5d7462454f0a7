<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.stakeout.Stakeout</id>
  <name>Stakeout</name>
  <summary>Search surveillance video by activity</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-only</project_license>
  <description>
    <p>
      Draw what happened as a graph of people, vehicles and objects. Stakeout ranks the moments that match, plays
      them, and learns from your marks.
    </p>
    <p>It tracks what is in your footage or imports the tracks that you have, and exports clips with their hashes.</p>
  </description>
  <launchable type="desktop-id">stakeout.desktop</launchable>
  <provides>
    <binary>stakeout</binary>
    <mediatype>application/x-stakeout-archive</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
