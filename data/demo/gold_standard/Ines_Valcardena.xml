<?xml version="1.0" encoding="UTF-8"?>
<clustering searchString="Inés Valcárdena">
  <entity id="1">
    <doc rank="1"/>
    <doc rank="2"/>
    <doc rank="3"/>
    <doc rank="4"/>
    <doc rank="6"/>
    <doc rank="10"/>
    <doc rank="12"/>
    <doc rank="16"/>
    <doc rank="17"/>
    <doc rank="18"/>
    <doc rank="19"/>
    <doc rank="22"/>
    <doc rank="27"/>
    <doc rank="28"/>
  </entity>
  <entity id="2">
    <doc rank="5"/>
    <doc rank="11"/>
    <doc rank="14"/>
    <doc rank="23"/>
    <doc rank="31"/>
    <doc rank="33"/>
  </entity>
  <entity id="3">
    <doc rank="7"/>
    <doc rank="25"/>
    <doc rank="29"/>
    <doc rank="32"/>
  </entity>
  <entity id="4">
    <doc rank="8"/>
    <doc rank="9"/>
    <doc rank="13"/>
    <doc rank="22"/>
    <doc rank="24"/>
    <doc rank="28"/>
  </entity>
  <entity id="5">
    <doc rank="20"/>
    <doc rank="26"/>
  </entity>
  <entity id="6">
    <doc rank="21"/>
  </entity>
  <entity id="7">
    <doc rank="22"/>
    <doc rank="34"/>
  </entity>
  <entity id="8">
    <doc rank="30"/>
  </entity>
  <discarded>
    <doc rank="15"/>
  </discarded>
</clustering>
