<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>BalanceText</name>
    <message numerus="yes">
        <source>%Ln attempt(s) verified.</source>
        <translation>
            <numerusform>%Ln attempt verified.</numerusform>
            <numerusform>%Ln attempts verified.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) counted once.</source>
        <translation>
            <numerusform>%Ln duplicate counted once.</numerusform>
            <numerusform>%Ln duplicates counted once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) on levels that this pack does not have.</source>
        <translation>
            <numerusform>%Ln attempt is on a level that this pack does not have.</numerusform>
            <numerusform>%Ln attempts are on levels that this pack does not have.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln attempt</numerusform>
            <numerusform>%Ln attempts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rating(s)</source>
        <translation>
            <numerusform>%Ln rating</numerusform>
            <numerusform>%Ln ratings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message numerus="yes">
        <source>%Ln trigger(s) went with the group. Undo brings them back.</source>
        <translation>
            <numerusform>%Ln trigger went with the group. Undo brings them back.</numerusform>
            <numerusform>%Ln triggers went with the group. Undo brings them back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LBreakout</name>
    <message numerus="yes">
        <source>%Ln object(s) left out: the format has only bricks and walls, one in each of 14 × 18 cells.</source>
        <translation>
            <numerusform>%Ln object left out: the format has only bricks and walls, one in each of 14 × 18 cells.</numerusform>
            <numerusform>%Ln objects left out: the format has only bricks and walls, one in each of 14 × 18 cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; changes on %Ln object(s).</source>
        <translation>
            <numerusform>&quot;%1&quot; changes on %Ln object.</numerusform>
            <numerusform>&quot;%1&quot; changes on %Ln objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) become upright boxes that fill one cell.</source>
        <translation>
            <numerusform>%Ln object becomes an upright box that fills one cell.</numerusform>
            <numerusform>%Ln objects become upright boxes that fill one cell each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) left out: their objects stand still, and are there from the start.</source>
        <translation>
            <numerusform>%Ln group left out: their objects stand still, and are there from the start.</numerusform>
            <numerusform>%Ln groups left out: their objects stand still, and are there from the start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trigger(s) left out.</source>
        <translation>
            <numerusform>%Ln trigger left out.</numerusform>
            <numerusform>%Ln triggers left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message numerus="yes">
        <source>Import %Ln level(s)</source>
        <translation>
            <numerusform>Import %Ln level</numerusform>
            <numerusform>Import %Ln levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message numerus="yes">
        <source>The ball cannot reach %Ln brick(s).</source>
        <translation>
            <numerusform>The ball cannot reach %Ln brick.</numerusform>
            <numerusform>The ball cannot reach %Ln bricks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A player who misses a power-up (%1) cannot reach %Ln brick(s).</source>
        <translation>
            <numerusform>A player who misses a power-up (%1) cannot reach %Ln brick.</numerusform>
            <numerusform>A player who misses a power-up (%1) cannot reach %Ln bricks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The paddle&apos;s lane is blocked by %Ln object(s).</source>
        <translation>
            <numerusform>The paddle&apos;s lane is blocked by %Ln object.</numerusform>
            <numerusform>The paddle&apos;s lane is blocked by %Ln objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) overlap.</source>
        <translation>
            <numerusform>%Ln object overlaps.</numerusform>
            <numerusform>%Ln objects overlap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) without a partner.</source>
        <translation>
            <numerusform>%Ln portal has no partner.</numerusform>
            <numerusform>%Ln portals have no partner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln power-up(s) can never fall.</source>
        <translation>
            <numerusform>%Ln power-up can never fall.</numerusform>
            <numerusform>%Ln power-ups can never fall.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %Ln object(s). They still overlap.</source>
        <translation>
            <numerusform>There is no room for %Ln object. It still overlaps.</numerusform>
            <numerusform>There is no room for %Ln objects. They still overlap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only a ball that the paddle has missed can reach %Ln brick(s).</source>
        <translation>
            <numerusform>Only a ball that the paddle has missed can reach %Ln brick.</numerusform>
            <numerusform>Only a ball that the paddle has missed can reach %Ln bricks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ball reaches %Ln brick(s) only if a mover, a crate or a growing brick makes way for it.</source>
        <translation>
            <numerusform>The ball reaches %Ln brick only if a mover, a crate or a growing brick makes way for it.</numerusform>
            <numerusform>The ball reaches %Ln bricks only if a mover, a crate or a growing brick makes way for it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its best game left %Ln brick(s) standing.</source>
        <translation>
            <numerusform>Its best game left %Ln brick standing.</numerusform>
            <numerusform>Its best game left %Ln bricks standing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A gate points away from %Ln brick(s). Only a ball that grazes the gate could get past it.</source>
        <translation>
            <numerusform>A gate points away from %Ln brick. Only a ball that grazes the gate could get past it.</numerusform>
            <numerusform>A gate points away from %Ln bricks. Only a ball that grazes the gate could get past it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) lie on a brick or inside something solid.</source>
        <translation>
            <numerusform>%Ln portal lies on a brick or inside something solid.</numerusform>
            <numerusform>%Ln portals lie on a brick or inside something solid.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) are too thin to see.</source>
        <translation>
            <numerusform>%Ln object is too thin to see.</numerusform>
            <numerusform>%Ln objects are too thin to see.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) reach outside the field, standing, travelling or spinning.</source>
        <translation>
            <numerusform>%Ln object reaches outside the field where it stands, or as it travels or spins.</numerusform>
            <numerusform>%Ln objects reach outside the field where they stand, or as they travel or spin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This trigger can put %Ln brick(s) out of reach for good: %1</source>
        <translation>
            <numerusform>This trigger can put %Ln brick out of reach for good: %1</numerusform>
            <numerusform>This trigger can put %Ln bricks out of reach for good: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrefabSync</name>
    <message numerus="yes">
        <source>%Ln instance(s) no longer matched their prefab, and became plain groups. Undo links them again.</source>
        <translation>
            <numerusform>%Ln instance no longer matched its prefab, and became a plain group. Undo links it again.</numerusform>
            <numerusform>%Ln instances no longer matched their prefab, and became plain groups. Undo links them again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trigger(s) on other instances went with the group. Undo brings them back.</source>
        <translation>
            <numerusform>%Ln trigger on another instance went with the group. Undo brings it back.</numerusform>
            <numerusform>%Ln triggers on other instances went with the group. Undo brings them back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the prefab %1, and its %Ln instance(s).</source>
        <translation>
            <numerusform>Changed the prefab %1, and its %Ln instance.</numerusform>
            <numerusform>Changed the prefab %1, and its %Ln instances.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prefabs</name>
    <message numerus="yes">
        <source>Its %Ln instance(s) stayed, as plain groups.</source>
        <translation>
            <numerusform>Its %Ln instance stayed, as a plain group.</numerusform>
            <numerusform>Its %Ln instances stayed, as plain groups.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message numerus="yes">
        <source>%Ln attempt(s) gave another result when played again, and were left out.</source>
        <translation>
            <numerusform>%Ln attempt gave another result when played again, and was left out.</numerusform>
            <numerusform>%Ln attempts gave another result when played again, and were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln hit</numerusform>
            <numerusform>%Ln hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked or hidden object(s) were not selected.</source>
        <translation>
            <numerusform>%Ln locked or hidden object was not selected.</numerusform>
            <numerusform>%Ln locked or hidden objects were not selected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln object(s).</source>
        <translation>
            <numerusform>Changed %Ln object.</numerusform>
            <numerusform>Changed %Ln objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Selected %Ln object(s): %1</source>
        <translation>
            <numerusform>Selected %Ln object: %1</numerusform>
            <numerusform>Selected %Ln objects: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tiled</name>
    <message numerus="yes">
        <source>%Ln trigger(s) were left out, since their groups are no longer in the map.</source>
        <translation>
            <numerusform>%Ln trigger were left out, since their groups are no longer in the map.</numerusform>
            <numerusform>%Ln triggers were left out, since their groups are no longer in the map.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message numerus="yes">
        <source>%Ln attempt(s) could no longer be read.</source>
        <translation>
            <numerusform>%Ln attempt could no longer be read.</numerusform>
            <numerusform>%Ln attempts could no longer be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::AssetsPanel</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::BalanceModel</name>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::FileCommands</name>
    <message numerus="yes">
        <source>Exported %Ln file(s)</source>
        <translation>
            <numerusform>Exported %Ln file</numerusform>
            <numerusform>Exported %Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln level(s)</source>
        <translation>
            <numerusform>Imported %Ln level</numerusform>
            <numerusform>Imported %Ln levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::FindPanel</name>
    <message numerus="yes">
        <source>Found %Ln object(s).</source>
        <translation>
            <numerusform>Found %Ln object.</numerusform>
            <numerusform>Found %Ln objects.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::GroupPath</name>
    <message numerus="yes">
        <source>Changes reach all %Ln instance(s). Esc leaves.</source>
        <translation>
            <numerusform>Changes reach the prefab, which has %Ln instance. Esc leaves.</numerusform>
            <numerusform>Changes reach all %Ln instances. Esc leaves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::Inspector</name>
    <message numerus="yes">
        <source>%Ln object(s) selected</source>
        <translation>
            <numerusform>%Ln object selected</numerusform>
            <numerusform>%Ln objects selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln object(s) in the group</source>
        <translation>
            <numerusform>The object in the group</numerusform>
            <numerusform>The %Ln objects in the group</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::PatternForm</name>
    <message numerus="yes">
        <source>The prefab %1 has %Ln instance(s). A change to its objects reaches them all.</source>
        <translation>
            <numerusform>The prefab %1 has %Ln instance. A change to its objects changes the prefab.</numerusform>
            <numerusform>The prefab %1 has %Ln instances. A change to its objects reaches them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::PlayWidget</name>
    <message numerus="yes">
        <source>This run left out %Ln level(s).</source>
        <translation>
            <numerusform>This run left out %Ln level.</numerusform>
            <numerusform>This run left out %Ln levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) could no longer be read.</source>
        <translation>
            <numerusform>%Ln attempt could no longer be read.</numerusform>
            <numerusform>%Ln attempts could no longer be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::PropertyForm</name>
    <message numerus="yes">
        <source>Remove %Ln waypoint(s)</source>
        <translation>
            <numerusform>Remove %Ln waypoint</numerusform>
            <numerusform>Remove %Ln waypoints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::TestersPanel</name>
    <message numerus="yes">
        <source>%Ln report(s)</source>
        <translation>
            <numerusform>%Ln report</numerusform>
            <numerusform>%Ln reports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) on today&apos;s levels</source>
        <translation>
            <numerusform>%Ln attempt on today&apos;s levels</numerusform>
            <numerusform>%Ln attempts on today&apos;s levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier report(s) could not be read</source>
        <translation>
            <numerusform>%Ln earlier report could not be read</numerusform>
            <numerusform>%Ln earlier reports could not be read</numerusform>
        </translation>
    </message>
</context>
</TS>
