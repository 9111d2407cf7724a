<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AnalysisOverlay</name>
    <message>
        <source>%1 (out of date)</source>
        <translation>%1 (veraltet)</translation>
    </message>
    <message>
        <source>rarely</source>
        <translation>selten</translation>
    </message>
    <message>
        <source>often</source>
        <translation>oft</translation>
    </message>
</context>
<context>
    <name>Arrange</name>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Anstupsen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>Change order</source>
        <translation>Reihenfolge ändern</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>Alle entsperren</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle einblenden</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Separating</source>
        <translation>Trenne</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>AssetDialogs</name>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>Add pictures or music</source>
        <translation>Bilder oder Musik hinzufügen</translation>
    </message>
    <message>
        <source>Pictures and music</source>
        <translation>Bilder und Musik</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Choose music</source>
        <translation>Musik wählen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>This is a sound, and not a picture.</source>
        <translation>Das ist eine Tondatei und kein Bild.</translation>
    </message>
    <message>
        <source>This is a picture, and not a sound.</source>
        <translation>Das ist ein Bild und keine Tondatei.</translation>
    </message>
</context>
<context>
    <name>Assets</name>
    <message>
        <source>Removed &quot;%1&quot; from all that used it. Undo brings it back.</source>
        <translation>„%1“ wurde überall entfernt. Rückgängig holt es zurück.</translation>
    </message>
    <message>
        <source>The pack has that already.</source>
        <translation>Das Paket enthält das schon.</translation>
    </message>
    <message>
        <source>Add assets</source>
        <translation>Medien hinzufügen</translation>
    </message>
    <message>
        <source>Replace an asset</source>
        <translation>Mediendatei ersetzen</translation>
    </message>
    <message>
        <source>Another asset has that name.</source>
        <translation>Eine andere Mediendatei heißt schon so.</translation>
    </message>
    <message>
        <source>Rename an asset</source>
        <translation>Mediendatei umbenennen</translation>
    </message>
    <message>
        <source>Remove an asset</source>
        <translation>Mediendatei entfernen</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot;</source>
        <translation>„%1“ verwenden</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Bild hinzufügen</translation>
    </message>
</context>
<context>
    <name>AttemptStore</name>
    <message>
        <source>There is nothing to report yet. Play a level first.</source>
        <translation>Es gibt noch nichts zu berichten. Spiele zuerst ein Level.</translation>
    </message>
</context>
<context>
    <name>BalanceText</name>
    <message>
        <source>ball speed %L1 → %L2</source>
        <translation>Balltempo %L1 → %L2</translation>
    </message>
    <message>
        <source>paddle %L1 → %L2</source>
        <translation>Schläger %L1 → %L2</translation>
    </message>
    <message>
        <source>drops %L1% → %L2%</source>
        <translation>Extras %L1 % → %L2 %</translation>
    </message>
    <message>
        <source>It cannot get harder than %1 within the limits.</source>
        <translation>Innerhalb der Grenzen wird es nicht schwerer als %1.</translation>
    </message>
    <message>
        <source>It cannot get easier than %1 within the limits.</source>
        <translation>Innerhalb der Grenzen wird es nicht leichter als %1.</translation>
    </message>
    <message>
        <source>It cannot be won, so it is left as it is.</source>
        <translation>Es ist nicht zu gewinnen und bleibt deshalb, wie es ist.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Restarted</source>
        <translation>Neu begonnen</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Zeit (Median)</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>%L1 of 5</source>
        <translation>%L1 von 5 {1 ?}</translation>
    </message>
    <message>
        <source>Attempts on older drafts</source>
        <translation>Versuche an älteren Fassungen</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>A tester</source>
        <translation>Ein Tester</translation>
    </message>
    <message>
        <source>%1, on an older draft</source>
        <translation>%1, in einer älteren Fassung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) verified.</source>
        <translation>
            <numerusform>%Ln Versuch bestätigt.</numerusform>
            <numerusform>%Ln Versuche bestätigt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) counted once.</source>
        <translation>
            <numerusform>%Ln doppelter zählt einmal.</numerusform>
            <numerusform>%Ln doppelte zählen einmal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) on levels that this pack does not have.</source>
        <translation>
            <numerusform>%Ln Versuch gilt einem Level, das dieses Paket nicht hat.</numerusform>
            <numerusform>%Ln Versuche gelten Levels, die dieses Paket nicht hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds %1 on %2, with your paddle&apos;s moves, %3 and %4.</source>
        <translation>Er enthält %1 (%2) mit deinen Schlägerbewegungen, %3 und %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln Versuch</numerusform>
            <numerusform>%Ln Versuche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln Level</numerusform>
            <numerusform>%Ln Levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Notiz</numerusform>
            <numerusform>%Ln Notizen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rating(s)</source>
        <translation>
            <numerusform>%Ln Wertung</numerusform>
            <numerusform>%Ln Wertungen</numerusform>
        </translation>
    </message>
    <message>
        <source>It is signed “%1”.</source>
        <translation>Er ist mit „%1“ unterschrieben.</translation>
    </message>
    <message>
        <source>Moved on</source>
        <translation>Weitergegangen</translation>
    </message>
    <message>
        <source>Still paused</source>
        <translation>Noch pausiert</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <translation>Auf %1 gespielt</translation>
    </message>
</context>
<context>
    <name>BrickTool</name>
    <message>
        <source>Drag to paint bricks. The right button erases. Ctrl leaves the grid.</source>
        <translation>Ziehen malt Steine. Die rechte Taste radiert. Strg verlässt das Raster.</translation>
    </message>
    <message>
        <source>Drag a line of bricks. Esc cancels.</source>
        <translation>Eine Linie aus Steinen ziehen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click to fill an empty area, or to replace bricks that are alike.</source>
        <translation>Klicken füllt eine leere Fläche oder ersetzt gleichartige Steine.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift draws only the outline. Esc cancels.</source>
        <translation>Von Ecke zu Ecke ziehen. Umschalt zeichnet nur den Umriss. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Paint bricks</source>
        <translation>Steine malen</translation>
    </message>
    <message>
        <source>Line of bricks</source>
        <translation>Linie aus Steinen</translation>
    </message>
    <message>
        <source>Rectangle of bricks</source>
        <translation>Rechteck aus Steinen</translation>
    </message>
    <message>
        <source>Ellipse of bricks</source>
        <translation>Ellipse aus Steinen</translation>
    </message>
    <message>
        <source>Fill with bricks</source>
        <translation>Mit Steinen füllen</translation>
    </message>
    <message>
        <source>Brick brush</source>
        <translation>Steinpinsel</translation>
    </message>
    <message>
        <source>Laying bricks</source>
        <translation>Setze Steine</translation>
    </message>
    <message>
        <source>There is nothing to fill here. An empty area ends well above the paddle.</source>
        <translation>Hier gibt es nichts zu füllen. Eine leere Fläche endet deutlich über dem Schläger.</translation>
    </message>
</context>
<context>
    <name>Bricks</name>
    <message>
        <source>%1 must be a number, without quotation marks.</source>
        <translation>%1 muss eine Zahl ohne Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>%1 must be text in quotation marks.</source>
        <translation>%1 muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 muss eine Liste in [ ] sein.</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1 muss ein Objekt in { } sein.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 is %2, past its limits of %3 to %4.</source>
        <translation>%1 ist %2 und liegt außerhalb der Grenzen von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2.</source>
        <translation>%1 muss eine ganze Zahl sein, nicht %2.</translation>
    </message>
    <message>
        <source>A custom property is nested deeper than the limit of %1.</source>
        <translation>Eine eigene Eigenschaft ist tiefer verschachtelt als die Grenze von %1.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>%1 is not a known value of %2.</source>
        <translation>%1 ist kein bekannter Wert für %2.</translation>
    </message>
    <message>
        <source>%1 is not an opaque colour. Write it like &quot;#d94040&quot;.</source>
        <translation>%1 ist keine deckende Farbe. Schreibweise: &quot;#d94040&quot;.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %L2 points.</source>
        <translation>%1 hat mehr als die Grenze von %L2 Punkten.</translation>
    </message>
    <message>
        <source>Each point of %1 must be a pair such as [10, -20].</source>
        <translation>Jeder Punkt von %1 muss ein Paar wie [10, -20] sein.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>An object of this kind and shape has no %1.</source>
        <translation>Ein Objekt dieser Art und Form hat kein %1.</translation>
    </message>
    <message>
        <source>%1 is not a known key.</source>
        <translation>%1 ist kein bekannter Schlüssel.</translation>
    </message>
    <message>
        <source>There is more text after the end of the pack.</source>
        <translation>Nach dem Ende des Pakets steht weiterer Text.</translation>
    </message>
    <message>
        <source>The JSON is broken or cut short (%1).</source>
        <translation>Das JSON ist fehlerhaft oder abgeschnitten (%1).</translation>
    </message>
    <message>
        <source>The text is not UTF-8.</source>
        <translation>Der Text ist kein UTF-8.</translation>
    </message>
    <message>
        <source>The file has version %1, and this Brickwright reads up to version %2. Open it with a newer one.</source>
        <translation>Die Datei hat Version %1, dieses Brickwright liest bis Version %2. Öffnen Sie sie mit einem neueren.</translation>
    </message>
    <message>
        <source>This is not a Brickwright pack: &quot;format&quot; must be &quot;brickwright&quot;.</source>
        <translation>Dies ist kein Brickwright-Paket: &quot;format&quot; muss &quot;brickwright&quot; sein.</translation>
    </message>
    <message>
        <source>&quot;levels&quot; must hold at least one level.</source>
        <translation>&quot;levels&quot; muss mindestens ein Level enthalten.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 levels.</source>
        <translation>Es sind mehr als die Grenze von %L1 Leveln.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 objects in a level.</source>
        <translation>Ein Level hat mehr als die Grenze von %L1 Objekten.</translation>
    </message>
    <message>
        <source>JSON does not allow comments. Remove this one.</source>
        <translation>JSON erlaubt keine Kommentare. Entfernen Sie diesen.</translation>
    </message>
    <message>
        <source>JSON needs straight double quotation marks (&quot;), not curly or single ones.</source>
        <translation>JSON braucht gerade doppelte Anführungszeichen (&quot;), keine typografischen oder einfachen.</translation>
    </message>
    <message>
        <source>JSON does not allow a comma after the last item. Remove this one.</source>
        <translation>JSON erlaubt kein Komma nach dem letzten Eintrag. Entfernen Sie dieses.</translation>
    </message>
    <message>
        <source>This is a non-breaking space. JSON needs an ordinary one.</source>
        <translation>Das ist ein geschütztes Leerzeichen. JSON braucht ein gewöhnliches.</translation>
    </message>
    <message>
        <source>A polygon needs at least three different points.</source>
        <translation>Ein Polygon braucht mindestens drei verschiedene Punkte.</translation>
    </message>
    <message>
        <source>The polygon&apos;s points all lie on one line.</source>
        <translation>Alle Punkte des Polygons liegen auf einer Linie.</translation>
    </message>
    <message>
        <source>The polygon crosses or touches itself.</source>
        <translation>Das Polygon kreuzt oder berührt sich selbst.</translation>
    </message>
    <message>
        <source>The ball is too large to fit in the field above the paddle.</source>
        <translation>Der Ball ist zu groß für das Feld über dem Schläger.</translation>
    </message>
    <message>
        <source>The paddle&apos;s y puts it outside the field.</source>
        <translation>Mit diesem y liegt der Schläger außerhalb des Felds.</translation>
    </message>
    <message>
        <source>The paddle is wider than the field.</source>
        <translation>Der Schläger ist breiter als das Feld.</translation>
    </message>
    <message>
        <source>Could not be opened (%1).</source>
        <translation>Konnte nicht geöffnet werden (%1).</translation>
    </message>
    <message>
        <source>Could not be read (%1).</source>
        <translation>Konnte nicht gelesen werden (%1).</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The pack would be larger than the limit of %1 MB. Move some levels to another pack.</source>
        <translation>Das Paket wäre größer als die Grenze von %1 MB. Verschieben Sie Level in ein anderes Paket.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 groups in a level.</source>
        <translation>Ein Level hat mehr als die erlaubten %L1 Gruppen.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 triggers in a level.</source>
        <translation>Ein Level hat mehr als die erlaubten %L1 Auslöser.</translation>
    </message>
    <message>
        <source>An earlier group has the id %1 too.</source>
        <translation>Eine frühere Gruppe hat ebenfalls die id %1.</translation>
    </message>
    <message>
        <source>Group %1 lies in itself, or in a group that lies in it.</source>
        <translation>Gruppe %1 liegt in sich selbst oder in einer Gruppe, die in ihr liegt.</translation>
    </message>
    <message>
        <source>Group %1 is nested deeper than the limit of %L2 groups.</source>
        <translation>Gruppe %1 ist tiefer verschachtelt als die erlaubten %L2 Gruppen.</translation>
    </message>
    <message>
        <source>The %1 of this trigger is %2, but the level has no such group.</source>
        <translation>%1 dieses Auslösers ist %2, aber das Level hat keine solche Gruppe.</translation>
    </message>
    <message>
        <source>A trigger with this &quot;when&quot; and &quot;do&quot; has no %1.</source>
        <translation>Ein Auslöser mit diesem &quot;when&quot; und &quot;do&quot; hat kein %1.</translation>
    </message>
    <message>
        <source>%1 must be a list of numbers, such as [0, 1.5].</source>
        <translation>%1 muss eine Liste von Zahlen sein, etwa [0, 1.5].</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 prefabs.</source>
        <translation>Es sind mehr als die erlaubten %L1 Vorlagen.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 colours.</source>
        <translation>Es sind mehr als die erlaubten %L1 Farben.</translation>
    </message>
    <message>
        <source>An earlier prefab has the name %1 too.</source>
        <translation>Eine frühere Vorlage heißt auch %1.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 assets.</source>
        <translation>Es gibt mehr als die erlaubten %L1 Mediendateien.</translation>
    </message>
    <message>
        <source>An asset needs a name.</source>
        <translation>Eine Mediendatei braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 is not in &quot;assets&quot;.</source>
        <translation>%1 steht nicht in &quot;assets&quot;.</translation>
    </message>
    <message>
        <source>The asset %1 has no %2.</source>
        <translation>Der Mediendatei %1 fehlt %2.</translation>
    </message>
    <message>
        <source>The asset %1 has the type %2. A pack holds PNG, JPEG, Ogg, MP3 and WAV.</source>
        <translation>Die Mediendatei %1 hat den Typ %2. Ein Paket enthält PNG, JPEG, Ogg, MP3 und WAV.</translation>
    </message>
    <message>
        <source>The asset %1 is larger than the limit of %2 MB.</source>
        <translation>Die Mediendatei %1 ist größer als die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>The data of the asset %1 is not base64.</source>
        <translation>Die Daten der Mediendatei %1 sind kein Base64.</translation>
    </message>
    <message>
        <source>The asset %1 is a sound, but a picture is needed here.</source>
        <translation>%1 ist eine Tondatei, aber hier wird ein Bild gebraucht.</translation>
    </message>
    <message>
        <source>The asset %1 is a picture, but a sound is needed here.</source>
        <translation>%1 ist ein Bild, aber hier wird eine Tondatei gebraucht.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>no problems</source>
        <translation>keine Probleme</translation>
    </message>
    <message>
        <source>--%1 does not take %2.</source>
        <translation>--%1 kennt %2 nicht.</translation>
    </message>
    <message>
        <source>--%1 takes NAME=MEANING, and the map has nothing named %2.</source>
        <translation>--%1 erwartet NAME=BEDEUTUNG, und in der Karte heißt nichts %2.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>The file to read.</source>
        <translation>Die zu lesende Datei.</translation>
    </message>
    <message>
        <source>Only this level, counted from 1.</source>
        <translation>Nur dieses Level, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>Tiled: the key that a property sets, or none to keep it.</source>
        <translation>Tiled: der Schlüssel, den eine Eigenschaft setzt, oder none, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Usage: %1 %2 [options]. See --help.</source>
        <translation>Aufruf: %1 %2 [Optionen]. Siehe --help.</translation>
    </message>
    <message>
        <source>--%1 is needed. See --help.</source>
        <translation>--%1 wird benötigt. Siehe --help.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not %4.</source>
        <translation>--%1 erwartet eine Zahl von %2 bis %3, nicht %4.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not %2.</source>
        <translation>--%1 erwartet eine ganze Zahl, nicht %2.</translation>
    </message>
    <message>
        <source>--%1 names the input file, which would be lost.</source>
        <translation>--%1 nennt die Eingabedatei, die verloren ginge.</translation>
    </message>
    <message>
        <source>bricks, lbreakout, tmx or tmj. By default, OUT&apos;s extension.</source>
        <translation>bricks, lbreakout, tmx oder tmj. Vorgabe ist die Endung von OUT.</translation>
    </message>
    <message>
        <source>Write even if the format cannot hold everything.</source>
        <translation>Auch schreiben, wenn das Format nicht alles aufnehmen kann.</translation>
    </message>
    <message>
        <source>The extension names no format. Use .bricks, .tmx or .tmj, or give --to.</source>
        <translation>Die Endung nennt kein Format. Verwenden Sie .bricks, .tmx oder .tmj, oder geben Sie --to an.</translation>
    </message>
    <message>
        <source>Not written, because the above would be lost. Give --lossy to write it anyway.</source>
        <translation>Nicht geschrieben, weil das Genannte verloren ginge. Mit --lossy wird trotzdem geschrieben.</translation>
    </message>
    <message>
        <source>Not written, because it is the imported file and holds more than we read. Give --lossy to write it anyway.</source>
        <translation>Nicht geschrieben, weil es die importierte Datei ist und sie mehr enthält, als gelesen wurde. Mit --lossy wird trotzdem geschrieben.</translation>
    </message>
    <message>
        <source>Not written, because its other levels would be lost. Give --lossy to write it anyway.</source>
        <translation>Nicht geschrieben, weil die anderen Level verloren gingen. Mit --lossy wird trotzdem geschrieben.</translation>
    </message>
    <message>
        <source>Lists a pack&apos;s levels, with their solid objects, bricks to break and power-ups.</source>
        <translation>Listet die Level eines Pakets mit ihren festen Objekten, Zielsteinen und Extras auf.</translation>
    </message>
    <message>
        <source>solid %L1, to break %L2, power-ups %L3</source>
        <translation>fest %L1, zu zerstören %L2, Extras %L3</translation>
    </message>
    <message>
        <source>list a pack&apos;s levels</source>
        <translation>die Level eines Pakets auflisten</translation>
    </message>
    <message>
        <source>write a pack in another format</source>
        <translation>ein Paket in einem anderen Format schreiben</translation>
    </message>
    <message>
        <source>draw a level as a PNG</source>
        <translation>ein Level als PNG zeichnen</translation>
    </message>
    <message>
        <source>follow one ball&apos;s bounces</source>
        <translation>die Abpraller eines Balls verfolgen</translation>
    </message>
    <message>
        <source>push overlapping objects apart</source>
        <translation>überlappende Objekte auseinanderschieben</translation>
    </message>
    <message>
        <source>find what would spoil a level</source>
        <translation>finden, was ein Level verderben würde</translation>
    </message>
    <message>
        <source>let a bot play, and tell how it went</source>
        <translation>einen Bot spielen lassen und berichten</translation>
    </message>
    <message>
        <source>verify a recorded game</source>
        <translation>ein aufgezeichnetes Spiel prüfen</translation>
    </message>
    <message>
        <source>Usage: brickwright-cli COMMAND FILE [options]</source>
        <translation>Aufruf: brickwright-cli BEFEHL DATEI [Optionen]</translation>
    </message>
    <message>
        <source>Each command has its own --help.</source>
        <translation>Jeder Befehl hat sein eigenes --help.</translation>
    </message>
    <message>
        <source>%1 is not a command.</source>
        <translation>%1 ist kein Befehl.</translation>
    </message>
    <message>
        <source>Lets a bot play each level. These are a bot&apos;s figures, not people&apos;s.</source>
        <translation>Lässt einen Bot jedes Level spielen. Es sind die Zahlen eines Bots, nicht die von Menschen.</translation>
    </message>
    <message>
        <source>Games for each level.</source>
        <translation>Spiele je Level.</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>Derselbe Startwert ergibt dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>novice, average or expert.</source>
        <translation>novice, average oder expert.</translation>
    </message>
    <message>
        <source>Threads. By default one for each core.</source>
        <translation>Threads. Vorgabe ist einer je Kern.</translation>
    </message>
    <message>
        <source>Simulated seconds after which a game is given up.</source>
        <translation>Simulierte Sekunden, nach denen ein Spiel aufgegeben wird.</translation>
    </message>
    <message>
        <source>Draw the ball&apos;s traffic. Several levels get numbered files.</source>
        <translation>Die Wege des Balls zeichnen. Mehrere Level erhalten nummerierte Dateien.</translation>
    </message>
    <message>
        <source>Save a typical game as a replay. Several levels get numbered files.</source>
        <translation>Ein typisches Spiel als Aufzeichnung speichern. Mehrere Level erhalten nummerierte Dateien.</translation>
    </message>
    <message>
        <source>Playing level %1 of %2…</source>
        <translation>Level %1 von %2 wird gespielt…</translation>
    </message>
    <message>
        <source>Draws a level, by default the first, as a PNG.</source>
        <translation>Zeichnet ein Level, standardmäßig das erste, als PNG.</translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation>Das zu schreibende Bild.</translation>
    </message>
    <message>
        <source>In pixels. By default the field&apos;s, up to 4096.</source>
        <translation>In Pixeln. Vorgabe ist die des Felds, höchstens 4096.</translation>
    </message>
    <message>
        <source>The picture would be higher than the limit of %1 pixels. Give a smaller --width.</source>
        <translation>Das Bild wäre höher als die Grenze von %1 Pixeln. Geben Sie ein kleineres --width an.</translation>
    </message>
    <message>
        <source>Plays a recorded game again. Exits with 1 if it does not end as recorded.</source>
        <translation>Spielt ein aufgezeichnetes Spiel erneut. Endet mit 1, wenn es anders ausgeht.</translation>
    </message>
    <message>
        <source>%1, score %L2, after %3</source>
        <translation>%1, %L2 Punkte, nach %3</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Stimmt überein: %1</translation>
    </message>
    <message>
        <source>Does not match. Recorded: %1. Played again: %2.</source>
        <translation>Stimmt nicht überein. Aufgezeichnet: %1. Erneut gespielt: %2.</translation>
    </message>
    <message>
        <source>Pushes overlapping objects apart. Walls stay put. With --level, the other levels are copied as they are.</source>
        <translation>Schiebt überlappende Objekte auseinander. Wände bleiben stehen. Mit --level werden die anderen Level unverändert kopiert.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>--from takes a point such as 280,400, not %1.</source>
        <translation>--from erwartet einen Punkt wie 280,400, nicht %1.</translation>
    </message>
    <message>
        <source>Follows one ball through a frozen level, by default the first, and lists its bounces.</source>
        <translation>Verfolgt einen Ball durch ein eingefrorenes Level, standardmäßig das erste, und listet seine Abpraller auf.</translation>
    </message>
    <message>
        <source>Where the ball&apos;s centre starts.</source>
        <translation>Wo die Ballmitte startet.</translation>
    </message>
    <message>
        <source>Degrees clockwise from straight up. By default the level&apos;s.</source>
        <translation>Grad im Uhrzeigersinn ab senkrecht nach oben. Vorgabe ist die des Levels.</translation>
    </message>
    <message>
        <source>Pixels a second. By default the level&apos;s.</source>
        <translation>Pixel pro Sekunde. Vorgabe ist die des Levels.</translation>
    </message>
    <message>
        <source>How long to follow it.</source>
        <translation>Wie lange er verfolgt wird.</translation>
    </message>
    <message>
        <source>--from lies outside the field, which is %1 × %2.</source>
        <translation>--from liegt außerhalb des Felds, das %1 × %2 groß ist.</translation>
    </message>
    <message>
        <source>The field has no room for a ball.</source>
        <translation>Im Feld ist kein Platz für einen Ball.</translation>
    </message>
    <message>
        <source>The ball bounces more than the limit of %L1 times. Give fewer --seconds.</source>
        <translation>Der Ball prallt öfter ab als die Grenze von %L1. Geben Sie weniger --seconds an.</translation>
    </message>
    <message>
        <source>Finds what would spoil a level, and lets a bot try to win it. Exits with 1 if there is an error.</source>
        <translation>Findet, was ein Level verderben würde, und lässt einen Bot versuchen, es zu gewinnen. Endet bei einem Fehler mit 1.</translation>
    </message>
    <message>
        <source>Tiled: what a layer becomes, or skip to leave it out.</source>
        <translation>Tiled: was aus einer Ebene wird, oder skip, um sie auszulassen.</translation>
    </message>
    <message>
        <source>Tiled: what a class becomes, or auto to go by the layer.</source>
        <translation>Tiled: was aus einer Klasse wird, oder auto, um der Ebene zu folgen.</translation>
    </message>
    <message>
        <source>Tiled: what the objects with this name become.</source>
        <translation>Tiled: was aus den Objekten mit diesem Namen wird.</translation>
    </message>
    <message>
        <source>This file is not part of this export, and may be left from an earlier one.</source>
        <translation>Diese Datei gehört nicht zu diesem Export und stammt vielleicht von einem früheren.</translation>
    </message>
    <message>
        <source>Text grid: what a value becomes, or skip to leave it out.</source>
        <translation>Textraster: was aus einem Wert wird, oder skip, um ihn auszulassen.</translation>
    </message>
    <message>
        <source>Target %1. Difficulty %2 → %3: %4.</source>
        <translation>Ziel %1. Schwierigkeit %2 → %3: %4.</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>keine Änderung</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 geht nicht zusammen mit --%2.</translation>
    </message>
    <message>
        <source>Difficulty %1. It was level %2.</source>
        <translation>Schwierigkeit %1. Es war Level %2.</translation>
    </message>
    <message>
        <source>Changes each level&apos;s ball speed, paddle width and drop chance, so that the difficulty runs evenly from the first level to the last. No object is moved.</source>
        <translation>Ändert Balltempo, Schlägerbreite und Extra-Chance jedes Levels, sodass die Schwierigkeit vom ersten zum letzten Level gleichmäßig verläuft. Kein Objekt wird verschoben.</translation>
    </message>
    <message>
        <source>The first level&apos;s difficulty, from 0 to 10.</source>
        <translation>Die Schwierigkeit des ersten Levels, von 0 bis 10.</translation>
    </message>
    <message>
        <source>The last level&apos;s difficulty.</source>
        <translation>Die Schwierigkeit des letzten Levels.</translation>
    </message>
    <message>
        <source>Only put the levels in the best order.</source>
        <translation>Die Levels nur in die beste Reihenfolge bringen.</translation>
    </message>
    <message>
        <source>The slowest ball to choose, in px/s.</source>
        <translation>Der langsamste erlaubte Ball, in px/s.</translation>
    </message>
    <message>
        <source>The fastest ball to choose, in px/s.</source>
        <translation>Der schnellste erlaubte Ball, in px/s.</translation>
    </message>
    <message>
        <source>The narrowest paddle to choose, in px.</source>
        <translation>Der schmalste erlaubte Schläger, in px.</translation>
    </message>
    <message>
        <source>The widest paddle to choose, in px.</source>
        <translation>Der breiteste erlaubte Schläger, in px.</translation>
    </message>
    <message>
        <source>The lowest drop chance to choose, in percent.</source>
        <translation>Die kleinste erlaubte Extra-Chance, in Prozent.</translation>
    </message>
    <message>
        <source>The highest drop chance to choose, in percent.</source>
        <translation>Die größte erlaubte Extra-Chance, in Prozent.</translation>
    </message>
    <message>
        <source>fit a pack to a curve of difficulty</source>
        <translation>ein Paket an eine Schwierigkeitskurve anpassen</translation>
    </message>
    <message>
        <source>tell how testers fared</source>
        <translation>zeigen, wie es Testern erging</translation>
    </message>
    <message>
        <source>Reached by %L1 of %L2 runs, with %L3 lives on average.</source>
        <translation>Von %L1 der %L2 Durchgänge erreicht, mit im Mittel %L3 Leben.</translation>
    </message>
    <message>
        <source>No run got this far.</source>
        <translation>Kein Durchgang kam so weit.</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs finished the pack.</source>
        <translation>%L1 von %L2 Durchgängen haben das Paket geschafft.</translation>
    </message>
    <message>
        <source>Play the pack through, with the lives carried from level to level.</source>
        <translation>Das Paket durchspielen und die Leben von Level zu Level mitnehmen.</translation>
    </message>
    <message>
        <source>Leave out the difficulty, which takes games of its own.</source>
        <translation>Die Schwierigkeit weglassen, die eigene Spiele braucht.</translation>
    </message>
    <message>
        <source>Plays testers&apos; attempts again, and tells how they fared on each level.</source>
        <translation>Spielt die Versuche von Testern nach und zeigt, wie es ihnen in jedem Level erging.</translation>
    </message>
    <message>
        <source>The extension names no format. Use .bricks, .tmx or .tmj.</source>
        <translation>Die Endung nennt kein Format. Nehmen Sie .bricks, .tmx oder .tmj.</translation>
    </message>
    <message>
        <source>Not written, because a web page cannot be opened for editing again.</source>
        <translation>Nicht geschrieben, weil sich eine Webseite nicht wieder bearbeiten lässt.</translation>
    </message>
    <message>
        <source>Warning: this level cannot be won: %1</source>
        <translation>Warnung: Dieses Level ist nicht zu gewinnen: %1</translation>
    </message>
    <message>
        <source>Writes a pack in another format. With --to html, or an OUT that ends in .html, it writes a playable web page.</source>
        <translation>Schreibt ein Paket in einem anderen Format. Mit --to html oder einem OUT auf .html entsteht eine spielbare Webseite.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The clipboard holds no objects.</source>
        <translation>Die Zwischenablage enthält keine Objekte.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopiere</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Füge ein</translation>
    </message>
    <message>
        <source>The clipboard holds no level.</source>
        <translation>Die Zwischenablage enthält kein Level.</translation>
    </message>
    <message>
        <source>Paste level</source>
        <translation>Level einfügen</translation>
    </message>
</context>
<context>
    <name>ColliderTool</name>
    <message>
        <source>Click to place it, or drag from its centre. Ctrl leaves the grid.</source>
        <translation>Klicken zum Setzen oder von der Mitte aus ziehen. Strg verlässt das Raster.</translation>
    </message>
    <message>
        <source>Click to place it, or drag from corner to corner. Ctrl leaves the grid.</source>
        <translation>Klicken zum Setzen oder von Ecke zu Ecke ziehen. Strg verlässt das Raster.</translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation>Zeichnen: %1</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Hindernis</translation>
    </message>
</context>
<context>
    <name>CurveTool</name>
    <message>
        <source>Double-click or press Enter to end the curve. Click its first point to close it.</source>
        <translation>Doppelklick oder Eingabe beendet die Kurve. Ein Klick auf den ersten Punkt schließt sie.</translation>
    </message>
    <message>
        <source>Click the points of a run of bricks. For a rail, choose Wall in the palette.</source>
        <translation>Die Punkte einer Steinreihe anklicken. Für eine Schiene in der Palette Wand wählen.</translation>
    </message>
    <message>
        <source>Click the points of a rail. For a run of bricks, choose a brick in the palette.</source>
        <translation>Die Punkte einer Schiene anklicken. Für eine Steinreihe in der Palette einen Stein wählen.</translation>
    </message>
    <message>
        <source>Draw a curve</source>
        <translation>Kurve zeichnen</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
</context>
<context>
    <name>DrawTool</name>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Some of that would be past the limits: %L1 objects, and ±%L2 pixels.</source>
        <translation>Ein Teil davon läge jenseits der Grenzen: %L1 Objekte und ±%L2 Pixel.</translation>
    </message>
    <message>
        <source>Locked objects were left as they are. Arrange &gt; Unlock all frees them.</source>
        <translation>Gesperrte Objekte blieben unverändert. „Anordnen &gt; Alle entsperren“ gibt sie frei.</translation>
    </message>
    <message>
        <source>A level holds at most %L1 groups and %L2 triggers.</source>
        <translation>Ein Level fasst höchstens %L1 Gruppen und %L2 Auslöser.</translation>
    </message>
    <message>
        <source>Groups nest at most %1 deep.</source>
        <translation>Gruppen lassen sich höchstens %1-fach verschachteln.</translation>
    </message>
    <message>
        <source>A path or a pivot would be past the limits.</source>
        <translation>Ein Pfad oder Drehpunkt läge außerhalb der Grenzen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trigger(s) went with the group. Undo brings them back.</source>
        <translation>
            <numerusform>%Ln Auslöser wurde mit der Gruppe entfernt. Rückgängig holt ihn zurück.</numerusform>
            <numerusform>%Ln Auslöser wurden mit der Gruppe entfernt. Rückgängig holt sie zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>The copy has the original&apos;s triggers too. The Triggers panel lists them.</source>
        <translation>Die Kopie hat auch die Auslöser des Originals. Sie stehen unter „Auslöser“.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 prefabs.</source>
        <translation>Ein Paket fasst höchstens %L1 Vorlagen.</translation>
    </message>
    <message>
        <source>The brick would not lie wholly inside the field.</source>
        <translation>Der Stein läge nicht ganz im Feld.</translation>
    </message>
    <message>
        <source>A locked or hidden brick is there. The Objects panel frees it.</source>
        <translation>Dort ist ein gesperrter oder verborgener Stein. Die Objektliste gibt ihn frei.</translation>
    </message>
    <message>
        <source>That brick is part of a prefab. Double-click it with the select tool to edit the prefab.</source>
        <translation>Dieser Stein gehört zu einer Vorlage. Ein Doppelklick mit dem Auswahlwerkzeug bearbeitet sie.</translation>
    </message>
    <message>
        <source>That brick is outside the group that you are in. Esc leaves the group.</source>
        <translation>Dieser Stein liegt außerhalb der betretenen Gruppe. Esc verlässt die Gruppe.</translation>
    </message>
    <message>
        <source>Something solid is in the way. Erase it, or hold Ctrl to leave the grid.</source>
        <translation>Etwas Festes ist im Weg. Bitte radieren oder mit Strg das Raster verlassen.</translation>
    </message>
</context>
<context>
    <name>EraseTool</name>
    <message>
        <source>Drag over objects to erase them.</source>
        <translation>Über Objekte ziehen, um sie zu radieren.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>That could not be done.</source>
        <translation>Das ließ sich nicht ausführen.</translation>
    </message>
    <message>
        <source>Your work is still here. It would be wise to save it now.</source>
        <translation>Ihre Arbeit ist noch da. Speichern Sie sie am besten jetzt.</translation>
    </message>
    <message>
        <source>The cause is not known.</source>
        <translation>Die Ursache ist unbekannt.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The compressed data is damaged or cut short.</source>
        <translation>Die komprimierten Daten sind beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The compressed data inflates past its limit of %L1 bytes.</source>
        <translation>Die komprimierten Daten wachsen über ihre Grenze von %L1 Bytes hinaus.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. If it was saved as &quot;Unicode&quot; or UTF-16, save it again as UTF-8.</source>
        <translation>Dies ist kein UTF-8-Text. Wurde er als „Unicode“ oder UTF-16 gespeichert, speichern Sie ihn erneut als UTF-8.</translation>
    </message>
    <message>
        <source>There is not enough memory to open it.</source>
        <translation>Der Speicher reicht zum Öffnen nicht aus.</translation>
    </message>
    <message>
        <source>LBreakout takes a set&apos;s title from the file&apos;s name, and sets lives and speeds itself.</source>
        <translation>LBreakout nimmt den Titel aus dem Dateinamen und legt Leben und Tempo selbst fest.</translation>
    </message>
    <message>
        <source>This is a level pack, not a replay.</source>
        <translation>Dies ist ein Levelpaket, keine Aufzeichnung.</translation>
    </message>
    <message>
        <source>Could not be written (%1). Nothing on disk was changed.</source>
        <translation>Konnte nicht geschrieben werden (%1). Auf dem Datenträger wurde nichts geändert.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Could not be opened (%1).</source>
        <translation>Konnte nicht geöffnet werden (%1).</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>Could not be read (%1).</source>
        <translation>Konnte nicht gelesen werden (%1).</translation>
    </message>
    <message>
        <source>it is not a file that may be replaced</source>
        <translation>es ist keine Datei, die ersetzt werden darf</translation>
    </message>
    <message>
        <source>There are more notes like these.</source>
        <translation>Es gibt weitere Hinweise dieser Art.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is a pipe or a device, not a file</source>
        <translation>es ist eine Pipe oder ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>%1: bytes that are not UTF-8 were replaced.</source>
        <translation>%1: Bytes, die kein UTF-8 sind, wurden ersetzt.</translation>
    </message>
    <message>
        <source>This is not a Brickwright pack, an LBreakout set, a Tiled map, a replay, or a grid of numbers or single characters.</source>
        <translation>Das ist kein Brickwright-Paket, kein LBreakout-Satz, keine Tiled-Karte, keine Wiederholung und kein Raster aus Zahlen oder einzelnen Zeichen.</translation>
    </message>
    <message>
        <source>The picture has %L1 × %L2 pixels, past the limit of %L3 a side.</source>
        <translation>Das Bild hat %L1 × %L2 Pixel, mehr als die erlaubten %L3 je Seite.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Das Bild ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The sound is damaged or empty.</source>
        <translation>Die Tondatei ist beschädigt oder leer.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB for a picture or a sound.</source>
        <translation>Die Datei ist größer als die Grenze von %1 MB für ein Bild oder eine Tondatei.</translation>
    </message>
    <message>
        <source>This is no picture or sound that we know. A pack takes PNG, JPEG, SVG, WebP, Ogg, MP3 and WAV.</source>
        <translation>Das ist kein bekanntes Bild- oder Tonformat. Ein Paket nimmt PNG, JPEG, SVG, WebP, Ogg, MP3 und WAV auf.</translation>
    </message>
    <message>
        <source>The asset %1</source>
        <translation>Die Mediendatei %1</translation>
    </message>
    <message>
        <source>A map holds its level whole, but not the pack&apos;s own colours or its unused prefabs and assets.</source>
        <translation>Eine Karte enthält ihr Level ganz, aber nicht die Farben des Pakets oder seine ungenutzten Vorlagen und Medien.</translation>
    </message>
    <message>
        <source>The picture %1 was damaged, and is grey now. Replace it in the Assets panel.</source>
        <translation>Das Bild %1 war beschädigt und ist jetzt grau. Ersetzen Sie es im Bereich „Medien“.</translation>
    </message>
    <message>
        <source>The sound %1 was damaged, and has been left out.</source>
        <translation>Die Tondatei %1 war beschädigt und wurde weggelassen.</translation>
    </message>
    <message>
        <source>The game&apos;s %1 is missing, damaged or past its limit.</source>
        <translation>Die Angabe %1 des Spiels fehlt, ist beschädigt oder überschreitet ihre Grenze.</translation>
    </message>
    <message>
        <source>This is a tester&apos;s report, not a level pack.</source>
        <translation>Das ist ein Testbericht, kein Level-Paket.</translation>
    </message>
    <message>
        <source>This is a tester&apos;s report, not a replay.</source>
        <translation>Das ist ein Testbericht, keine Aufzeichnung.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>Heat map: ball traffic</source>
        <translation>Heatmap: Ballwege</translation>
    </message>
    <message>
        <source>Heat map: balls lost</source>
        <translation>Heatmap: verlorene Bälle</translation>
    </message>
    <message>
        <source>Heat map: last bricks</source>
        <translation>Heatmap: letzte Steine</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>Keine Heatmap</translation>
    </message>
    <message>
        <source>Heat map: testers&apos; ball traffic</source>
        <translation>Heatmap: Ballwege der Tester</translation>
    </message>
    <message>
        <source>Heat map: testers&apos; lost balls</source>
        <translation>Heatmap: Ballverluste der Tester</translation>
    </message>
</context>
<context>
    <name>Fixes</name>
    <message>
        <source>Delete these bricks</source>
        <translation>Diese Steine löschen</translation>
    </message>
    <message>
        <source>Lower the goal</source>
        <translation>Das Ziel senken</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>Nach oben schieben</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Move inside</source>
        <translation>Ins Feld schieben</translation>
    </message>
    <message>
        <source>Add a partner</source>
        <translation>Partner hinzufügen</translation>
    </message>
    <message>
        <source>Remove these power-ups</source>
        <translation>Diese Extras entfernen</translation>
    </message>
    <message>
        <source>Make it wait for the trigger</source>
        <translation>Auf den Auslöser warten lassen</translation>
    </message>
</context>
<context>
    <name>Grouping</name>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppe auflösen</translation>
    </message>
    <message>
        <source>Select a group together with what should join it.</source>
        <translation>Wählen Sie eine Gruppe zusammen mit dem aus, was hinzukommen soll.</translation>
    </message>
    <message>
        <source>Add to the group</source>
        <translation>Zur Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Double-click a group to enter it, and select what should leave it.</source>
        <translation>Doppelklicken Sie auf eine Gruppe, und wählen Sie darin aus, was sie verlassen soll.</translation>
    </message>
    <message>
        <source>Take out of the group</source>
        <translation>Aus der Gruppe nehmen</translation>
    </message>
    <message>
        <source>Spin as one</source>
        <translation>Gemeinsam rotieren lassen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Delete the empty group</source>
        <translation>Leere Gruppe löschen</translation>
    </message>
    <message>
        <source>The group&apos;s path and spin went with it. Undo brings them back.</source>
        <translation>Pfad und Drehung der Gruppe wurden mit ihr entfernt. Rückgängig holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>What things do</source>
        <translation>Was ist was</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Catch these</source>
        <translation>Auffangen</translation>
    </message>
    <message>
        <source>Dodge these</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Good or bad</source>
        <translation>Gut oder schlecht</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Other things</source>
        <translation>Alles andere</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>Goal: %L1 points</source>
        <translation>Ziel: %L1 Punkte</translation>
    </message>
    <message>
        <source>Goal: %1% of the bricks</source>
        <translation>Ziel: %1 % der Steine</translation>
    </message>
    <message>
        <source>%L1 to go</source>
        <translation>noch %L1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>%1 or click: launch    Wheel, or %2 and steer: aim    %3: pause</source>
        <translation>%1 oder Klick: Start    Mausrad, oder Taste %2 und lenken: zielen    %3: Pause</translation>
    </message>
    <message>
        <source>Hold %1 or the mouse button to shoot</source>
        <translation>Zum Schießen %1 oder die Maustaste halten</translation>
    </message>
    <message>
        <source>Finish the level, or press Enter to move on</source>
        <translation>Spiel das Level zu Ende, oder zieh mit Enter weiter</translation>
    </message>
    <message>
        <source>No progress? Press %1 to restart or skip the level.</source>
        <translation>Kein Fortschritt? Mit %1 lässt sich das Level neu starten oder überspringen.</translation>
    </message>
    <message>
        <source>No progress? Press %1 to restart the level.</source>
        <translation>Kein Fortschritt? Mit %1 lässt sich das Level neu starten.</translation>
    </message>
    <message>
        <source>Hold %1 to fast-forward</source>
        <translation>Zum Vorspulen %1 halten</translation>
    </message>
</context>
<context>
    <name>LBreakout</name>
    <message>
        <source>There are more than the limit of %L1 levels.</source>
        <translation>Es sind mehr als die Grenze von %L1 Leveln.</translation>
    </message>
    <message>
        <source>line %1 (level %2)</source>
        <translation>Zeile %1 (Level %2)</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>Die Datei endet mitten in einem Level.</translation>
    </message>
    <message>
        <source>Expected %1 but found %2.</source>
        <translation>%1 erwartet, aber %2 gefunden.</translation>
    </message>
    <message>
        <source>A row must have %1 characters, and this one has %2.</source>
        <translation>Eine Reihe muss %1 Zeichen haben, diese hat %2.</translation>
    </message>
    <message>
        <source>What follows the 14th character of the row is left out, as in the game.</source>
        <translation>Was auf das 14. Zeichen der Reihe folgt, entfällt wie im Spiel.</translation>
    </message>
    <message>
        <source>The unknown character %1 counts as empty, as in the game.</source>
        <translation>Das unbekannte Zeichen %1 gilt wie im Spiel als leer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) left out: the format has only bricks and walls, one in each of 14 × 18 cells.</source>
        <translation>
            <numerusform>%Ln Objekt entfällt: Das Format kennt nur Steine und Wände, je eines in 14 × 18 Zellen.</numerusform>
            <numerusform>%Ln Objekte entfallen: Das Format kennt nur Steine und Wände, je eines in 14 × 18 Zellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; changes on %Ln object(s).</source>
        <translation>
            <numerusform>„%1“ ändert sich bei %Ln Objekt.</numerusform>
            <numerusform>„%1“ ändert sich bei %Ln Objekten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>The format has no place for: %1.</source>
        <translation>Das Format hat keinen Platz für: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is cut to one line of 30 bytes.</source>
        <translation>„%1“ wird auf eine Zeile von 30 Bytes gekürzt.</translation>
    </message>
    <message>
        <source>The format has no place for the pack&apos;s author and custom properties.</source>
        <translation>Das Format hat keinen Platz für Autor und eigene Eigenschaften des Pakets.</translation>
    </message>
    <message>
        <source>A byte that is not UTF-8 was replaced in %1.</source>
        <translation>In %1 wurde ein Byte ersetzt, das kein UTF-8 ist.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) become upright boxes that fill one cell.</source>
        <translation>
            <numerusform>%Ln Objekt wird zu einem geraden Rechteck, das eine Zelle füllt.</numerusform>
            <numerusform>%Ln Objekte werden zu geraden Rechtecken, die je eine Zelle füllen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) left out: their objects stand still, and are there from the start.</source>
        <translation>
            <numerusform>%Ln Gruppe ausgelassen: Ihre Objekte stehen still und sind von Anfang an da.</numerusform>
            <numerusform>%Ln Gruppen ausgelassen: Ihre Objekte stehen still und sind von Anfang an da.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trigger(s) left out.</source>
        <translation>
            <numerusform>%Ln Auslöser ausgelassen.</numerusform>
            <numerusform>%Ln Auslöser ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The format has no place for a description, an ending, pictures or music.</source>
        <translation>Das Format hat keinen Platz für Beschreibung, Abspann, Bilder oder Musik.</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Brick</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>The ball bounces off it and damages it.</source>
        <translation>Der Ball prallt ab und beschädigt ihn.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>The ball bounces off it. Nothing breaks it.</source>
        <translation>Der Ball prallt ab. Nichts zerstört sie.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Bumper</translation>
    </message>
    <message>
        <source>Scores, and gives the ball a burst of speed.</source>
        <translation>Gibt Punkte und dem Ball einen Schub.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Slides when a ball, a mover or another crate shoves it.</source>
        <translation>Rutscht, wenn ein Ball, ein bewegtes Objekt oder eine Kiste sie schiebt.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Lets the ball through along its arrows, and bounces it the other way.</source>
        <translation>Lässt den Ball in Pfeilrichtung durch und wirft ihn in der Gegenrichtung zurück.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>The ball comes out of the portal with the same number.</source>
        <translation>Der Ball kommt aus dem Portal mit derselben Nummer.</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>Takes the ball that touches it.</source>
        <translation>Nimmt den Ball, der sie berührt.</translation>
    </message>
    <message>
        <source>Speed zone</source>
        <translation>Tempozone</translation>
    </message>
    <message>
        <source>The ball goes faster or slower inside it.</source>
        <translation>Darin fliegt der Ball schneller oder langsamer.</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>The ball collects its score by passing through.</source>
        <translation>Der Ball sammelt ihre Punkte im Vorbeiflug.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marke</translation>
    </message>
    <message>
        <source>Unseen in play. A brick that grows here gets its power-up.</source>
        <translation>Im Spiel unsichtbar. Ein Stein, der hier wächst, erhält ihr Extra.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Breaks after its number of hits.</source>
        <translation>Zerbricht nach seiner Zahl an Treffern.</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Only an energy ball breaks it. It need not go.</source>
        <translation>Nur ein Energieball zerstört ihn. Er muss nicht weg.</translation>
    </message>
    <message>
        <source>Chaotic</source>
        <translation>Chaotisch</translation>
    </message>
    <message>
        <source>Metal that sends the ball off in a random direction.</source>
        <translation>Metall, das den Ball in eine zufällige Richtung schickt.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Versteckt</translation>
    </message>
    <message>
        <source>Solid, but unseen until it is hit.</source>
        <translation>Fest, aber bis zum ersten Treffer unsichtbar.</translation>
    </message>
    <message>
        <source>Regenerating</source>
        <translation>Heilend</translation>
    </message>
    <message>
        <source>Heals one hit every four seconds, up to three.</source>
        <translation>Heilt alle vier Sekunden einen Treffer, bis zu drei.</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Explosiv</translation>
    </message>
    <message>
        <source>Takes its neighbours with it, and sets off other explosives.</source>
        <translation>Reißt seine Nachbarn mit und zündet andere Sprengsteine.</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Wachsend</translation>
    </message>
    <message>
        <source>When it breaks, bricks grow in the free places round it.</source>
        <translation>Zerbricht er, wachsen Steine auf den freien Plätzen ringsum.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>No power-up.</source>
        <translation>Kein Extra.</translation>
    </message>
    <message>
        <source>%L1 points</source>
        <translation>%L1 Punkte</translation>
    </message>
    <message>
        <source>Adds to the score.</source>
        <translation>Erhöht die Punktzahl.</translation>
    </message>
    <message>
        <source>Gold shower</source>
        <translation>Goldregen</translation>
    </message>
    <message>
        <source>Bricks without a power-up drop 1,000 points.</source>
        <translation>Steine ohne Extra lassen 1.000 Punkte fallen.</translation>
    </message>
    <message>
        <source>Wider paddle</source>
        <translation>Breiter Schläger</translation>
    </message>
    <message>
        <source>The paddle grows by a quarter.</source>
        <translation>Der Schläger wächst um ein Viertel.</translation>
    </message>
    <message>
        <source>Narrower paddle</source>
        <translation>Schmaler Schläger</translation>
    </message>
    <message>
        <source>The paddle shrinks by a quarter.</source>
        <translation>Der Schläger schrumpft um ein Viertel.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Extraleben</translation>
    </message>
    <message>
        <source>One more life.</source>
        <translation>Ein Leben mehr.</translation>
    </message>
    <message>
        <source>Sticky paddle</source>
        <translation>Klebeschläger</translation>
    </message>
    <message>
        <source>Balls stay on the paddle until you launch them.</source>
        <translation>Bälle bleiben bis zum Abschuss am Schläger.</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>Energieball</translation>
    </message>
    <message>
        <source>Balls go straight through bricks, metal too.</source>
        <translation>Bälle fliegen durch Steine, auch durch Metall.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Extraball</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>Ein weiterer Ball verlässt den Schläger.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Closes the bottom of the field.</source>
        <translation>Schließt das Feld unten.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>Der Schläger kann sich nicht bewegen.</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>Hold the launch button to shoot at bricks.</source>
        <translation>Die Starttaste halten, um auf Steine zu schießen.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Another power-up, good or bad.</source>
        <translation>Ein anderes Extra, gut oder schlecht.</translation>
    </message>
    <message>
        <source>Fast ball</source>
        <translation>Schneller Ball</translation>
    </message>
    <message>
        <source>Balls go at the level&apos;s top speed.</source>
        <translation>Bälle fliegen mit dem Höchsttempo des Levels.</translation>
    </message>
    <message>
        <source>Slow ball</source>
        <translation>Langsamer Ball</translation>
    </message>
    <message>
        <source>Balls go slower than at the start.</source>
        <translation>Bälle fliegen langsamer als am Anfang.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Gives every falling good power-up twice, and removes the bad ones.</source>
        <translation>Gibt jedes fallende gute Extra doppelt und entfernt die schlechten.</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>Hides all but the paddle, the balls and the power-ups.</source>
        <translation>Verbirgt alles außer Schläger, Bällen und Extras.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Balls bounce off bricks and walls in random directions.</source>
        <translation>Bälle prallen von Steinen und Wänden zufällig ab.</translation>
    </message>
    <message>
        <source>Ghost paddle</source>
        <translation>Geisterschläger</translation>
    </message>
    <message>
        <source>The paddle is only there while it moves.</source>
        <translation>Der Schläger ist nur da, solange er sich bewegt.</translation>
    </message>
    <message>
        <source>Cancel effects</source>
        <translation>Effekt-Stopp</translation>
    </message>
    <message>
        <source>Ends every timed effect.</source>
        <translation>Beendet alle befristeten Effekte.</translation>
    </message>
    <message>
        <source>Every timed effect lasts seven seconds longer.</source>
        <translation>Jeder befristete Effekt hält sieben Sekunden länger.</translation>
    </message>
    <message>
        <source>Explosive ball</source>
        <translation>Sprengball</translation>
    </message>
    <message>
        <source>Every brick that a ball hits explodes.</source>
        <translation>Jeder getroffene Stein explodiert.</translation>
    </message>
    <message>
        <source>Good magnet</source>
        <translation>Guter Magnet</translation>
    </message>
    <message>
        <source>Good power-ups drift towards the paddle.</source>
        <translation>Gute Extras treiben zum Schläger.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Böser Magnet</translation>
    </message>
    <message>
        <source>Bad power-ups drift towards the paddle.</source>
        <translation>Schlechte Extras treiben zum Schläger.</translation>
    </message>
    <message>
        <source>Weak ball</source>
        <translation>Schwacher Ball</translation>
    </message>
    <message>
        <source>Two hits in five do no damage.</source>
        <translation>Zwei von fünf Treffern richten nichts aus.</translation>
    </message>
    <message>
        <source>Split ball</source>
        <translation>Ballteilung</translation>
    </message>
    <message>
        <source>Every ball becomes three.</source>
        <translation>Aus jedem Ball werden drei.</translation>
    </message>
    <message>
        <source>Lose a life</source>
        <translation>Leben verlieren</translation>
    </message>
    <message>
        <source>Costs a life at once.</source>
        <translation>Kostet sofort ein Leben.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>Schafft das Level sofort.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Shows all hidden bricks.</source>
        <translation>Zeigt alle versteckten Steine.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What it does to the ball.</source>
        <translation>Was es mit dem Ball macht.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Any kind takes any shape.</source>
        <translation>Jede Art kann jede Form haben.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Pixels from the left of the field to its centre.</source>
        <translation>Pixel vom linken Feldrand bis zur Mitte.</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Pixels from the top of the field to its centre.</source>
        <translation>Pixel vom oberen Feldrand bis zur Mitte.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>In Pixeln.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Eckpunkte</translation>
    </message>
    <message>
        <source>A polygon&apos;s corners, measured from its position.</source>
        <translation>Die Ecken eines Polygons, von seiner Position aus gemessen.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Degrees clockwise.</source>
        <translation>Grad im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>How the brick behaves.</source>
        <translation>Wie sich der Stein verhält.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Only changes how it looks.</source>
        <translation>Ändert nur das Aussehen.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>How many it takes to break.</source>
        <translation>Wie viele er aushält.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Points for breaking, hitting or collecting it.</source>
        <translation>Punkte fürs Zerstören, Treffen oder Einsammeln.</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Falls when the brick breaks.</source>
        <translation>Fällt, wenn der Stein zerbricht.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>The way through, in degrees from the gate&apos;s own top.</source>
        <translation>Der Durchlass, in Grad ab der Oberseite des Tors.</translation>
    </message>
    <message>
        <source>Pair number</source>
        <translation>Paarnummer</translation>
    </message>
    <message>
        <source>Portals with the same number lead to each other.</source>
        <translation>Portale mit derselben Nummer führen zueinander.</translation>
    </message>
    <message>
        <source>Speed factor</source>
        <translation>Tempofaktor</translation>
    </message>
    <message>
        <source>Times the ball&apos;s speed, while it is inside.</source>
        <translation>Mal das Tempo des Balls, solange er darin ist.</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Pixels a second that the ball gains for a moment.</source>
        <translation>Pixel pro Sekunde, die der Ball kurz gewinnt.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Eigendrehung</translation>
    </message>
    <message>
        <source>Degrees a second, clockwise.</source>
        <translation>Grad pro Sekunde im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Waypoints that it travels, measured from its position.</source>
        <translation>Wegpunkte, die es abfährt, von seiner Position aus gemessen.</translation>
    </message>
    <message>
        <source>Path speed</source>
        <translation>Pfadtempo</translation>
    </message>
    <message>
        <source>Pixels a second along the path.</source>
        <translation>Pixel pro Sekunde entlang des Pfads.</translation>
    </message>
    <message>
        <source>Path mode</source>
        <translation>Pfadart</translation>
    </message>
    <message>
        <source>How it goes on from the last waypoint.</source>
        <translation>Wie es nach dem letzten Wegpunkt weitergeht.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>The editor&apos;s tools leave it alone.</source>
        <translation>Die Werkzeuge des Editors lassen es in Ruhe.</translation>
    </message>
    <message>
        <source>Hidden in editor</source>
        <translation>Im Editor ausgeblendet</translation>
    </message>
    <message>
        <source>It still takes part in play.</source>
        <translation>Es spielt trotzdem mit.</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
    <message>
        <source>Your own names and values. They are kept and exported.</source>
        <translation>Eigene Namen und Werte. Sie bleiben erhalten und werden exportiert.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Shown in the game&apos;s menu.</source>
        <translation>Erscheint im Menü des Spiels.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Shown when the level starts.</source>
        <translation>Erscheint beim Start des Levels.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>Wer es gemacht hat.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Shown until the first launch.</source>
        <translation>Erscheint bis zum ersten Abschuss.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Field width</source>
        <translation>Feldbreite</translation>
    </message>
    <message>
        <source>Field height</source>
        <translation>Feldhöhe</translation>
    </message>
    <message>
        <source>With a closed floor no ball falls out.</source>
        <translation>Bei geschlossenem Boden fällt kein Ball heraus.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>When a game starts at this level.</source>
        <translation>Wenn ein Spiel bei diesem Level beginnt.</translation>
    </message>
    <message>
        <source>Ball radius</source>
        <translation>Ballradius</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Balltempo</translation>
    </message>
    <message>
        <source>Pixels a second at the start.</source>
        <translation>Pixel pro Sekunde am Anfang.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Startwinkel</translation>
    </message>
    <message>
        <source>Degrees clockwise from straight up.</source>
        <translation>Grad im Uhrzeigersinn ab senkrecht nach oben.</translation>
    </message>
    <message>
        <source>Speed ramp</source>
        <translation>Zunahme</translation>
    </message>
    <message>
        <source>What the ball&apos;s speed gains each second.</source>
        <translation>Um wie viel der Ball pro Sekunde schneller wird.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>Where the ramp ends, in pixels a second.</source>
        <translation>Wo die Zunahme endet, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>Paddle width</source>
        <translation>Schlägerbreite</translation>
    </message>
    <message>
        <source>Paddle Y</source>
        <translation>Schläger Y</translation>
    </message>
    <message>
        <source>Pixels from the top of the field to the paddle&apos;s centre.</source>
        <translation>Pixel vom oberen Feldrand bis zur Schlägermitte.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>What clears the level.</source>
        <translation>Womit das Level geschafft ist.</translation>
    </message>
    <message>
        <source>Share to break</source>
        <translation>Zielanteil</translation>
    </message>
    <message>
        <source>Percent of the bricks, when the goal is a share.</source>
        <translation>Prozent der Steine, wenn das Ziel ein Anteil ist.</translation>
    </message>
    <message>
        <source>Score to reach</source>
        <translation>Zielpunkte</translation>
    </message>
    <message>
        <source>Points in this level, when the goal is a score.</source>
        <translation>Punkte in diesem Level, wenn das Ziel eine Punktzahl ist.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Seconds from the first launch, or 0 for none.</source>
        <translation>Sekunden ab dem ersten Abschuss, oder 0 für keines.</translation>
    </message>
    <message>
        <source>Drop chance</source>
        <translation>Extra-Chance</translation>
    </message>
    <message>
        <source>Percent of the bricks without a power-up that drop one from the table.</source>
        <translation>Prozent der Steine ohne Extra, die eines aus der Tabelle fallen lassen.</translation>
    </message>
    <message>
        <source>Drop table</source>
        <translation>Extra-Tabelle</translation>
    </message>
    <message>
        <source>The random power-ups, each with a weight.</source>
        <translation>Die zufälligen Extras, jedes mit einem Gewicht.</translation>
    </message>
    <message>
        <source>Grid width</source>
        <translation>Rasterbreite</translation>
    </message>
    <message>
        <source>Of the editor&apos;s cells and of new bricks.</source>
        <translation>Der Zellen im Editor und neuer Steine.</translation>
    </message>
    <message>
        <source>Grid height</source>
        <translation>Rasterhöhe</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Out of lives</source>
        <translation>Keine Leben mehr</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Back and forth</source>
        <translation>Hin und her</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Rundkurs</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>floor</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>floor</comment>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>All bricks</source>
        <translation>Alle Steine</translation>
    </message>
    <message>
        <source>A share of bricks</source>
        <translation>Ein Anteil</translation>
    </message>
    <message>
        <source>A score</source>
        <translation>Eine Punktzahl</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Dämmerung</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Longer effects</source>
        <translation>Längere Effekte</translation>
    </message>
    <message>
        <source>Slowed speed</source>
        <translation>Verlangsamt</translation>
    </message>
    <message>
        <source>Percent of the starting speed, while the slow ball lasts.</source>
        <translation>Prozent des Anfangstempos, solange der langsame Ball wirkt.</translation>
    </message>
    <message>
        <source>Move on after</source>
        <translation>Weiter ab</translation>
    </message>
    <message>
        <source>Once more than this percentage of the bricks is gone, the player may go on to the next level. 100 means never.</source>
        <translation>Sind mehr als so viele Prozent der Steine fort, darf man zum nächsten Level weiterziehen. 100 heißt nie.</translation>
    </message>
    <message>
        <source>Drop speed</source>
        <translation>Falltempo</translation>
    </message>
    <message>
        <source>How fast power-ups fall, in pixels a second.</source>
        <translation>Wie schnell Extras fallen, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>Show drops</source>
        <translation>Extras zeigen</translation>
    </message>
    <message>
        <source>Whether bricks show their power-ups in play.</source>
        <translation>Ob Steine im Spiel ihre Extras zeigen.</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>Schusstempo</translation>
    </message>
    <message>
        <source>How fast the gun&apos;s shots fly, in pixels a second.</source>
        <translation>Wie schnell die Schüsse der Kanone fliegen, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Objects, triggers and other groups name the group by this.</source>
        <translation>Objekte, Auslöser und andere Gruppen nennen die Gruppe damit.</translation>
    </message>
    <message>
        <source>Shown in the editor.</source>
        <translation>Wird im Editor angezeigt.</translation>
    </message>
    <message>
        <source>The number of the group that it lies in and moves with, or 0 for none.</source>
        <translation>Die Nummer der Gruppe, in der sie liegt und mit der sie sich bewegt, oder 0 für keine.</translation>
    </message>
    <message>
        <source>Pivot X</source>
        <translation>Drehpunkt X</translation>
    </message>
    <message>
        <source>The point that it spins about. By default, the middle of its members.</source>
        <translation>Der Punkt, um den sie sich dreht. Ohne Angabe die Mitte ihrer Objekte.</translation>
    </message>
    <message>
        <source>Pivot Y</source>
        <translation>Drehpunkt Y</translation>
    </message>
    <message>
        <source>Moves at first</source>
        <translation>Bewegt sich sofort</translation>
    </message>
    <message>
        <source>Otherwise it stands until a trigger starts it.</source>
        <translation>Sonst steht sie, bis ein Auslöser sie startet.</translation>
    </message>
    <message>
        <source>There at first</source>
        <translation>Sofort da</translation>
    </message>
    <message>
        <source>Otherwise it is out of play until a trigger makes it appear. Its bricks still count toward the goal.</source>
        <translation>Sonst ist sie aus dem Spiel, bis ein Auslöser sie erscheinen lässt. Ihre Steine zählen trotzdem zum Ziel.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>What fires the trigger.</source>
        <translation>Was den Auslöser auslöst.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The group that must be hit or cleared.</source>
        <translation>Die Gruppe, die getroffen oder abgeräumt werden muss.</translation>
    </message>
    <message>
        <source>The points that must be scored in this level.</source>
        <translation>Die Punkte, die in diesem Level erzielt werden müssen.</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>What happens then.</source>
        <translation>Was dann geschieht.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The group that it happens to.</source>
        <translation>Die Gruppe, mit der es geschieht.</translation>
    </message>
    <message>
        <source>Falls from the source, or from the top if there is none.</source>
        <translation>Fällt von der Quelle, oder ohne Quelle von oben.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Shown to the player for a few seconds.</source>
        <translation>Wird im Spiel einige Sekunden lang angezeigt.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Seconds between the cause and the action.</source>
        <translation>Sekunden zwischen Ursache und Aktion.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>It fires each time, and not only once. At the start and with a delay, it makes a timer.</source>
        <translation>Löst jedes Mal aus, nicht nur einmal. Beim Start und mit Verzögerung ergibt das einen Zeitgeber.</translation>
    </message>
    <message>
        <source>A group is hit</source>
        <translation>Gruppe getroffen</translation>
    </message>
    <message>
        <source>A ball touches one of its members.</source>
        <translation>Ein Ball berührt eines ihrer Objekte.</translation>
    </message>
    <message>
        <source>A group is cleared</source>
        <translation>Gruppe abgeräumt</translation>
    </message>
    <message>
        <source>All its breakable bricks and pickups are gone.</source>
        <translation>Alle ihre zerbrechlichen Steine und Münzen sind fort.</translation>
    </message>
    <message>
        <source>A score is reached</source>
        <translation>Punktzahl erreicht</translation>
    </message>
    <message>
        <source>Only the points of this level count.</source>
        <translation>Nur die Punkte dieses Levels zählen.</translation>
    </message>
    <message>
        <source>A life is lost</source>
        <translation>Leben verloren</translation>
    </message>
    <message>
        <source>The last ball is gone, or a power-up takes a life.</source>
        <translation>Der letzte Ball ist fort, oder ein Extra nimmt ein Leben.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Wenn das Level beginnt</translation>
    </message>
    <message>
        <source>The level begins, even before the first launch.</source>
        <translation>Das Level beginnt, noch vor dem ersten Abschuss.</translation>
    </message>
    <message>
        <source>Appear</source>
        <translation>Erscheinen</translation>
    </message>
    <message>
        <source>The group comes into play. During a delay, the player sees it coming.</source>
        <translation>Die Gruppe kommt ins Spiel. Während einer Verzögerung sieht man sie kommen.</translation>
    </message>
    <message>
        <source>Vanish</source>
        <translation>Verschwinden</translation>
    </message>
    <message>
        <source>The group goes out of play. Its bricks still count toward the goal.</source>
        <translation>Die Gruppe geht aus dem Spiel. Ihre Steine zählen trotzdem zum Ziel.</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>Umschalten</translation>
    </message>
    <message>
        <source>The group vanishes if it is there, and appears if it is not.</source>
        <translation>Die Gruppe verschwindet, wenn sie da ist, und erscheint sonst.</translation>
    </message>
    <message>
        <source>Start moving</source>
        <translation>Losfahren</translation>
    </message>
    <message>
        <source>The group goes on along its path, and spins.</source>
        <translation>Die Gruppe folgt weiter ihrem Pfad und dreht sich.</translation>
    </message>
    <message>
        <source>Stop moving</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>The group stands where it is.</source>
        <translation>Die Gruppe bleibt stehen, wo sie ist.</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Zerbrechen</translation>
    </message>
    <message>
        <source>All the group&apos;s bricks are destroyed, metal ones too, and pay their score.</source>
        <translation>Alle Steine der Gruppe werden zerstört, auch die aus Metall, und geben ihre Punkte.</translation>
    </message>
    <message>
        <source>Drop a power-up</source>
        <translation>Extra abwerfen</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Etwas sagen</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>The level is cleared, whatever is left of it.</source>
        <translation>Das Level ist geschafft, gleich was davon übrig ist.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Geglättet</translation>
    </message>
    <message>
        <source>The path curves through its waypoints.</source>
        <translation>Der Pfad führt in Kurven durch seine Wegpunkte.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Tempoverlauf</translation>
    </message>
    <message>
        <source>How the speed changes between two stops. The ends of the path are stops, and so is each wait.</source>
        <translation>Wie sich das Tempo zwischen zwei Halten ändert. Die Enden des Pfads und jede Wartezeit sind Halte.</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartezeiten</translation>
    </message>
    <message>
        <source>Seconds that it waits at the start, and at each waypoint.</source>
        <translation>Sekunden Wartezeit am Start und an jedem Wegpunkt.</translation>
    </message>
    <message>
        <source>The number of the group that it belongs to, or 0 for none.</source>
        <translation>Die Nummer seiner Gruppe, oder 0 für keine.</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Einmal hin</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Gentle at both ends</source>
        <translation>Sanft an beiden Enden</translation>
    </message>
    <message>
        <source>Speeds up</source>
        <translation>Wird schneller</translation>
    </message>
    <message>
        <source>Slows down</source>
        <translation>Wird langsamer</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>In a prefab and its instances, which of the prefab&apos;s groups it is.</source>
        <translation>In einer Vorlage und ihren Instanzen: welche Gruppe der Vorlage es ist.</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Besteht aus</translation>
    </message>
    <message>
        <source>How the editor made the members. A game never reads this.</source>
        <translation>Wie der Editor die Mitglieder erzeugt hat. Ein Spiel liest das nie.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>The name of the prefab that it is an instance of.</source>
        <translation>Der Name der Vorlage, deren Instanz es ist.</translation>
    </message>
    <message>
        <source>Where the pattern&apos;s own origin lies in the level.</source>
        <translation>Wo der Ursprung des Musters im Level liegt.</translation>
    </message>
    <message>
        <source>Flipped horizontally</source>
        <translation>Waagerecht gespiegelt</translation>
    </message>
    <message>
        <source>It is flipped before it is turned.</source>
        <translation>Es wird erst gespiegelt und dann gedreht.</translation>
    </message>
    <message>
        <source>Flipped vertically</source>
        <translation>Senkrecht gespiegelt</translation>
    </message>
    <message>
        <source>The words that the bricks spell.</source>
        <translation>Die Wörter, die die Steine bilden.</translation>
    </message>
    <message>
        <source>The points that the curve passes through.</source>
        <translation>Die Punkte, durch die die Kurve läuft.</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>curve</comment>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>The curve leads back to its start.</source>
        <translation>Die Kurve führt zu ihrem Anfang zurück.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Brick length</source>
        <translation>Steinlänge</translation>
    </message>
    <message>
        <source>The bricks are stretched a little, to fill the curve.</source>
        <translation>Die Steine werden etwas gedehnt, damit sie die Kurve füllen.</translation>
    </message>
    <message>
        <source>Step across</source>
        <translation>Schritt quer</translation>
    </message>
    <message>
        <source>Pixels from one column to the next.</source>
        <translation>Pixel von einer Spalte zur nächsten.</translation>
    </message>
    <message>
        <source>Step down</source>
        <translation>Schritt abwärts</translation>
    </message>
    <message>
        <source>Pixels from one row to the next.</source>
        <translation>Pixel von einer Zeile zur nächsten.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>How many copies stand side by side.</source>
        <translation>Wie viele Kopien nebeneinander stehen.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>How many copies stand under each other.</source>
        <translation>Wie viele Kopien untereinander stehen.</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Versetzt</translation>
    </message>
    <message>
        <source>Every other row is shifted by half, and is one shorter.</source>
        <translation>Jede zweite Zeile ist um die Hälfte versetzt und um eins kürzer.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>How many stand on the ring or the arc.</source>
        <translation>Wie viele auf dem Ring oder Bogen stehen.</translation>
    </message>
    <message>
        <source>Start angle</source>
        <translation>Startwinkel</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>360 degrees make a ring, and fewer an arc.</source>
        <translation>360 Grad ergeben einen Ring, weniger einen Bogen.</translation>
    </message>
    <message>
        <source>Turn the copies</source>
        <translation>Kopien mitdrehen</translation>
    </message>
    <message>
        <source>Each copy faces away from the centre.</source>
        <translation>Jede Kopie zeigt von der Mitte weg.</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>Run of bricks</source>
        <translation>Steinreihe</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Wedges</source>
        <translation>Keile</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Drawn in place of the shaded body, filling its shape.</source>
        <translation>Wird statt des schattierten Körpers gezeichnet und füllt seine Form.</translation>
    </message>
    <message>
        <source>Mirror the picture</source>
        <translation>Bild spiegeln</translation>
    </message>
    <message>
        <source>Swaps left and right.</source>
        <translation>Vertauscht links und rechts.</translation>
    </message>
    <message>
        <source>Picture upside down</source>
        <translation>Bild kopfüber</translation>
    </message>
    <message>
        <source>Swaps top and bottom.</source>
        <translation>Vertauscht oben und unten.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Shown on the title screen.</source>
        <translation>Steht auf dem Titelbildschirm.</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Titelbild</translation>
    </message>
    <message>
        <source>The picture of the title screen and the ending.</source>
        <translation>Das Bild des Titelbildschirms und des Abspanns.</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Abspann</translation>
    </message>
    <message>
        <source>The text after the last level.</source>
        <translation>Der Text nach dem letzten Level.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>A picture that covers the field, in place of the theme&apos;s scenery.</source>
        <translation>Ein Bild, das statt der Kulisse des Themas das Feld bedeckt.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>It loops while the level is played.</source>
        <translation>Sie läuft in Schleife, während das Level gespielt wird.</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>In percent of the player&apos;s own setting.</source>
        <translation>In Prozent dessen, was die Spielenden eingestellt haben.</translation>
    </message>
    <message>
        <source>Drawn in place of the ball.</source>
        <translation>Wird statt des Balls gezeichnet.</translation>
    </message>
    <message>
        <source>Drawn in place of the paddle.</source>
        <translation>Wird statt des Schlägers gezeichnet.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Zielzeit</translation>
    </message>
    <message>
        <source>A clear within this many seconds earns three stars. With 0, it follows from the bricks.</source>
        <translation>Wer das Level in so vielen Sekunden schafft, erhält drei Sterne. Bei 0 ergibt sich die Zeit aus den Steinen.</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>Dekoration</translation>
    </message>
    <message>
        <source>Only drawn. It never changes a game.</source>
        <translation>Wird nur gezeichnet und ändert nie ein Spiel.</translation>
    </message>
    <message>
        <source>The scenery, and the colour of the frame.</source>
        <translation>Die Kulisse und die Farbe des Rahmens.</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Abdunkeln</translation>
    </message>
    <message>
        <source>Darkens the background picture, so that the ball stands out.</source>
        <translation>Dunkelt das Hintergrundbild ab, damit sich der Ball abhebt.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of this language, as in the name of this file.</extracomment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Import levels</source>
        <translation>Level importieren</translation>
    </message>
    <message>
        <source>Which levels of %1 do you want? Ctrl and Shift choose several.</source>
        <translation>Welche Level aus %1 sollen es sein? Strg und Umschalt wählen mehrere.</translation>
    </message>
    <message>
        <source>Choose all</source>
        <translation>Alle wählen</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln level(s)</source>
        <translation>
            <numerusform>%Ln Level importieren</numerusform>
            <numerusform>%Ln Level importieren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LinkTool</name>
    <message>
        <source>Pair portals</source>
        <translation>Portale verbinden</translation>
    </message>
    <message>
        <source>Drag from a portal to another to pair them, or to an empty place for a new partner.</source>
        <translation>Von einem Portal zum anderen ziehen, oder ins Leere für einen neuen Partner.</translation>
    </message>
</context>
<context>
    <name>LogicText</name>
    <message>
        <source>Each time %1 is hit</source>
        <translation>Immer wenn %1 getroffen wird</translation>
    </message>
    <message>
        <source>When %1 is hit</source>
        <translation>Wenn %1 getroffen wird</translation>
    </message>
    <message>
        <source>When %1 is cleared</source>
        <translation>Wenn %1 abgeräumt ist</translation>
    </message>
    <message>
        <source>Every %L1 points</source>
        <translation>Immer wenn %L1 Punkte hinzukommen</translation>
    </message>
    <message>
        <source>At %L1 points</source>
        <translation>Wenn %L1 Punkte erreicht sind</translation>
    </message>
    <message>
        <source>Each time a life is lost</source>
        <translation>Immer wenn ein Leben verloren geht</translation>
    </message>
    <message>
        <source>When the first life is lost</source>
        <translation>Wenn das erste Leben verloren geht</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Wenn das Level beginnt</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>Immer wenn %1 s vergangen sind</translation>
    </message>
    <message>
        <source>%1 s after the start</source>
        <translation>Wenn %1 s vergangen sind</translation>
    </message>
    <message>
        <source>%1 appears</source>
        <translation>erscheint %1</translation>
    </message>
    <message>
        <source>%1 vanishes</source>
        <translation>verschwindet %1</translation>
    </message>
    <message>
        <source>%1 vanishes or appears</source>
        <translation>verschwindet oder erscheint %1</translation>
    </message>
    <message>
        <source>%1 starts moving</source>
        <translation>setzt sich %1 in Bewegung</translation>
    </message>
    <message>
        <source>%1 stops moving</source>
        <translation>hält %1 an</translation>
    </message>
    <message>
        <source>%1 breaks</source>
        <translation>zerbricht %1</translation>
    </message>
    <message>
        <source>a power-up falls (%1)</source>
        <translation>fällt ein Extra (%1)</translation>
    </message>
    <message>
        <source>the game says “%1”</source>
        <translation>sagt das Spiel „%1“</translation>
    </message>
    <message>
        <source>the level is won</source>
        <translation>ist das Level gewonnen</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <comment>cause, action</comment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>%1, %2 after %3 s.</source>
        <comment>cause, action, delay</comment>
        <translation>%1, %2 (nach %3 s).</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A level editor and player for brick-breaker games.</source>
        <translation>Ein Leveleditor und Spiel für Blockbrecher.</translation>
    </message>
    <message>
        <source>Start at this level, counted from 1.</source>
        <translation>Bei diesem Level beginnen, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Go to the game&apos;s menu, with no editor.</source>
        <translation>Ohne Editor direkt ins Menü des Spiels.</translation>
    </message>
    <message>
        <source>The settings could not be read. They were set aside as %1.</source>
        <translation>Die Einstellungen waren nicht lesbar. Sie wurden als %1 beiseitegelegt.</translation>
    </message>
    <message>
        <source>A pack, an LBreakout set, a Tiled map, a replay or a tester&apos;s report.</source>
        <translation>Ein Paket, ein LBreakout-Set, eine Tiled-Karte, eine Aufzeichnung oder ein Testbericht.</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Brickwright manual</source>
        <translation>Brickwright-Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>Mapping</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>As its layer</source>
        <translation>Wie ihre Ebene</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Keep as a custom property</source>
        <translation>Als eigene Eigenschaft behalten</translation>
    </message>
    <message>
        <source>Import a Tiled map</source>
        <translation>Tiled-Karte importieren</translation>
    </message>
    <message>
        <source>What does each name mean? A layer of markers gives its power-ups to the bricks under them.</source>
        <translation>Was bedeuten die Namen? Eine Ebene aus Marken gibt ihre Extras an die Steine darunter.</translation>
    </message>
    <message>
        <source>Named objects</source>
        <translation>Benannte Objekte</translation>
    </message>
    <message>
        <source>As its class or layer</source>
        <translation>Wie seine Klasse oder Ebene</translation>
    </message>
    <message>
        <source>Leave out unknown tiles</source>
        <translation>Unbekannte Kacheln auslassen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Import a text grid</source>
        <translation>Textraster importieren</translation>
    </message>
    <message>
        <source>What does each value mean? Plain bricks get one colour for each value.</source>
        <translation>Was bedeutet jeder Wert? Einfache Steine bekommen für jeden Wert eine Farbe.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message numerus="yes">
        <source>The ball cannot reach %Ln brick(s).</source>
        <translation>
            <numerusform>Der Ball kann %Ln Stein nicht erreichen.</numerusform>
            <numerusform>Der Ball kann %Ln Steine nicht erreichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is %L1 points, but the level cannot give more than %L2.</source>
        <translation>Das Ziel sind %L1 Punkte, aber das Level gibt höchstens %L2.</translation>
    </message>
    <message>
        <source>The goal is %L1% of the bricks, but only %L2% can be reached.</source>
        <translation>Das Ziel sind %L1 % der Steine, aber nur %L2 % sind erreichbar.</translation>
    </message>
    <message>
        <source>There is nothing to break, so the level is cleared as soon as it starts.</source>
        <translation>Es gibt nichts zu zerstören, das Level ist also sofort geschafft.</translation>
    </message>
    <message numerus="yes">
        <source>A player who misses a power-up (%1) cannot reach %Ln brick(s).</source>
        <translation>
            <numerusform>Wer ein Extra (%1) verpasst, kann %Ln Stein nicht erreichen.</numerusform>
            <numerusform>Wer ein Extra (%1) verpasst, kann %Ln Steine nicht erreichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Something lies where the ball is served.</source>
        <translation>Am Startplatz des Balls liegt etwas.</translation>
    </message>
    <message numerus="yes">
        <source>The paddle&apos;s lane is blocked by %Ln object(s).</source>
        <translation>
            <numerusform>Die Bahn des Schlägers wird von %Ln Objekt blockiert.</numerusform>
            <numerusform>Die Bahn des Schlägers wird von %Ln Objekten blockiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) overlap.</source>
        <translation>
            <numerusform>%Ln Objekt überlappt.</numerusform>
            <numerusform>%Ln Objekte überlappen sich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) without a partner.</source>
        <translation>
            <numerusform>%Ln Portal hat keinen Partner.</numerusform>
            <numerusform>%Ln Portale haben keinen Partner.</numerusform>
        </translation>
    </message>
    <message>
        <source>A gap of %L1 px looks open, but the ball is %L2 px wide.</source>
        <translation>Eine Lücke von %L1 px wirkt offen, aber der Ball ist %L2 px breit.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln power-up(s) can never fall.</source>
        <translation>
            <numerusform>%Ln Extra kann nie fallen.</numerusform>
            <numerusform>%Ln Extras können nie fallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Games cleared</source>
        <translation>Geschaffte Spiele</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Clear rate</source>
        <translation>Erfolgsquote</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Zeit (Median)</translation>
    </message>
    <message>
        <source>On the last %1 bricks</source>
        <translation>Für die letzten %1 Steine</translation>
    </message>
    <message>
        <source>Lives lost</source>
        <translation>Verlorene Leben</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Mittlere Punktzahl</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %Ln object(s). They still overlap.</source>
        <translation>
            <numerusform>Für %Ln Objekt ist kein Platz. Es überlappt weiterhin.</numerusform>
            <numerusform>Für %Ln Objekte ist kein Platz. Sie überlappen weiterhin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only a ball that the paddle has missed can reach %Ln brick(s).</source>
        <translation>
            <numerusform>%Ln Stein erreicht nur ein Ball, den der Schläger verfehlt hat.</numerusform>
            <numerusform>%Ln Steine erreicht nur ein Ball, den der Schläger verfehlt hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Likely between (95%)</source>
        <translation>Spanne (95 %)</translation>
    </message>
    <message>
        <source>There is a drop chance, but the drop table is empty.</source>
        <translation>Es gibt eine Chance auf Extras, aber ihre Tabelle ist leer.</translation>
    </message>
    <message numerus="yes">
        <source>The ball reaches %Ln brick(s) only if a mover, a crate or a growing brick makes way for it.</source>
        <translation>
            <numerusform>Der Ball erreicht %Ln Stein nur, wenn etwas Bewegliches, eine Kiste oder ein wachsender Stein den Weg freigibt.</numerusform>
            <numerusform>Der Ball erreicht %Ln Steine nur, wenn etwas Bewegliches, eine Kiste oder ein wachsender Stein den Weg freigibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its best game scored %L1 of %L2 points.</source>
        <translation>Sein bestes Spiel brachte %L1 von %L2 Punkten.</translation>
    </message>
    <message numerus="yes">
        <source>Its best game left %Ln brick(s) standing.</source>
        <translation>
            <numerusform>In seinem besten Spiel blieb %Ln Stein stehen.</numerusform>
            <numerusform>In seinem besten Spiel blieben %Ln Steine stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The expert bot could not clear the level.</source>
        <translation>Der Profi-Bot hat das Level nicht geschafft.</translation>
    </message>
    <message>
        <source>The expert bot could not clear the level within its time limit of %1.</source>
        <translation>Der Profi-Bot hat das Level im Zeitlimit von %1 nicht geschafft.</translation>
    </message>
    <message>
        <source>The level is too large or too long for a bot to try in a moment, so it is not known whether it can be won. A playtest will tell.</source>
        <translation>Das Level ist zu groß oder zu lang für einen kurzen Versuch des Bots. Ob es zu gewinnen ist, zeigt ein Spieltest.</translation>
    </message>
    <message>
        <source>The goal is %L1 points, but without combos and lucky drops the level gives only %L2.</source>
        <translation>Das Ziel sind %L1 Punkte, aber ohne Kombos und Glück bei den Extras gibt das Level nur %L2.</translation>
    </message>
    <message numerus="yes">
        <source>A gate points away from %Ln brick(s). Only a ball that grazes the gate could get past it.</source>
        <translation>
            <numerusform>Ein Tor zeigt von %Ln Stein weg. Nur ein Ball, der das Tor streift, käme vorbei.</numerusform>
            <numerusform>Ein Tor zeigt von %Ln Steinen weg. Nur ein Ball, der das Tor streift, käme vorbei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) lie on a brick or inside something solid.</source>
        <translation>
            <numerusform>%Ln Portal liegt auf einem Stein oder in etwas Festem.</numerusform>
            <numerusform>%Ln Portale liegen auf einem Stein oder in etwas Festem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) are too thin to see.</source>
        <translation>
            <numerusform>%Ln Objekt ist zu dünn, um es zu sehen.</numerusform>
            <numerusform>%Ln Objekte sind zu dünn, um sie zu sehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was recorded under version %1 of the rules, and plays differently under version %2. Its level and recorded result still stand.</source>
        <translation>Dieses Spiel wurde unter Version %1 der Regeln aufgezeichnet und verläuft unter Version %2 anders. Level und aufgezeichnetes Ergebnis gelten weiter.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) reach outside the field, standing, travelling or spinning.</source>
        <translation>
            <numerusform>%Ln Objekt ragt im Stand, auf seinem Weg oder beim Drehen aus dem Feld.</numerusform>
            <numerusform>%Ln Objekte ragen im Stand, auf ihrem Weg oder beim Drehen aus dem Feld.</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>(level %1, object %2)</source>
        <translation>(Level %1, Objekt %2)</translation>
    </message>
    <message>
        <source>(level %1)</source>
        <translation>(Level %1)</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>No ball can touch its source.</source>
        <translation>Kein Ball kann seine Quelle berühren.</translation>
    </message>
    <message>
        <source>Its source has no breakable brick and no pickup.</source>
        <translation>Seine Quelle hat weder zerbrechliche Steine noch Münzen.</translation>
    </message>
    <message>
        <source>Some of its source is out of reach.</source>
        <translation>Ein Teil seiner Quelle ist unerreichbar.</translation>
    </message>
    <message>
        <source>The level cannot give that score.</source>
        <translation>So viele Punkte kann das Level nicht geben.</translation>
    </message>
    <message>
        <source>No life can be lost here.</source>
        <translation>Hier kann kein Leben verloren gehen.</translation>
    </message>
    <message>
        <source>Its target is never there.</source>
        <translation>Sein Ziel ist nie da.</translation>
    </message>
    <message>
        <source>Its target never moves.</source>
        <translation>Sein Ziel bewegt sich nie.</translation>
    </message>
    <message>
        <source>Its target has no bricks.</source>
        <translation>Sein Ziel hat keine Steine.</translation>
    </message>
    <message>
        <source>It has nothing to say or to drop.</source>
        <translation>Er hat nichts zu sagen oder abzuwerfen.</translation>
    </message>
    <message>
        <source>%1 never appears, since no trigger that can fire brings it.</source>
        <translation>%1 erscheint nie, denn kein Auslöser, der auslösen kann, bringt die Gruppe.</translation>
    </message>
    <message>
        <source>%1 opens %2, but cannot be reached until %2 is open.</source>
        <translation>%1 öffnet %2, ist aber erst erreichbar, wenn %2 offen ist.</translation>
    </message>
    <message>
        <source>This trigger can never fire: %1 %2</source>
        <translation>Dieser Auslöser kann nie auslösen: %1 %2</translation>
    </message>
    <message>
        <source>This trigger changes nothing: %1 %2</source>
        <translation>Dieser Auslöser ändert nichts: %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>This trigger can put %Ln brick(s) out of reach for good: %1</source>
        <translation>
            <numerusform>Dieser Auslöser kann %Ln Stein für immer unerreichbar machen: %1</numerusform>
            <numerusform>Dieser Auslöser kann %Ln Steine für immer unerreichbar machen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Its target has no path or spin.</source>
        <translation>Sein Ziel hat weder Pfad noch Drehung.</translation>
    </message>
    <message>
        <source>%1 is there from the start, so it has no need to appear.</source>
        <translation>%1 ist von Anfang an da und braucht nicht zu erscheinen.</translation>
    </message>
    <message>
        <source>%1 moves from the start, and does not wait for its trigger.</source>
        <translation>%1 bewegt sich von Anfang an und wartet nicht auf den Auslöser.</translation>
    </message>
    <message>
        <source>A trigger wins the level as soon as it starts.</source>
        <translation>Ein Auslöser gewinnt das Level, sobald es beginnt.</translation>
    </message>
    <message>
        <source>%1 of 10</source>
        <translation>%1 von 10</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Drag over objects to give them the palette&apos;s colour. The right button resets it.</source>
        <translation>Ziehen gibt Objekten die Farbe der Palette. Die rechte Taste setzt sie zurück.</translation>
    </message>
    <message>
        <source>Drag over bricks to give them the palette&apos;s power-up. The right button takes it away.</source>
        <translation>Ziehen gibt Steinen das Extra der Palette. Die rechte Taste nimmt es weg.</translation>
    </message>
    <message>
        <source>Paint colour</source>
        <translation>Farbe auftragen</translation>
    </message>
    <message>
        <source>Paint power-ups</source>
        <translation>Extras auftragen</translation>
    </message>
    <message>
        <source>Choose a power-up in the palette first.</source>
        <translation>Zuerst in der Palette ein Extra wählen.</translation>
    </message>
</context>
<context>
    <name>PathTool</name>
    <message>
        <source>Click to add a waypoint, and drag to move one. Shift+click makes it wait, and right-click removes it. Esc is done.</source>
        <translation>Klick setzt einen Wegpunkt, Ziehen verschiebt ihn. Umschalt+Klick lässt dort warten, Rechtsklick entfernt ihn. Esc beendet.</translation>
    </message>
    <message>
        <source>Click the object or the group that should travel.</source>
        <translation>Klicken Sie auf das Objekt oder die Gruppe, die sich bewegen soll.</translation>
    </message>
    <message>
        <source>Edit path</source>
        <translation>Pfad bearbeiten</translation>
    </message>
    <message>
        <source>Movement path</source>
        <translation>Bewegungspfad</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>A pattern makes from 1 to %L1 objects.</source>
        <translation>Ein Muster erzeugt 1 bis %L1 Objekte.</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>PickTool</name>
    <message>
        <source>Click an object to draw more like it.</source>
        <translation>Ein Objekt anklicken, um weitere davon zu zeichnen.</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Pipette</translation>
    </message>
</context>
<context>
    <name>PictureDialogs</name>
    <message>
        <source>Leave out the background</source>
        <translation>Hintergrund weglassen</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>Pixelgrafik</translation>
    </message>
    <message>
        <source>Each of its %1 × %2 pixels becomes a brick.</source>
        <translation>Jedes der %1 × %2 Pixel wird ein Stein.</translation>
    </message>
    <message>
        <source>Square bricks</source>
        <translation>Quadratische Steine</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaik</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>The picture has no opaque part to trace.</source>
        <translation>Das Bild hat keinen deckenden Teil zum Nachzeichnen.</translation>
    </message>
    <message>
        <source>Trace outline</source>
        <translation>Umriss nachzeichnen</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Simplify by (px)</source>
        <translation>Vereinfachen um (px)</translation>
    </message>
</context>
<context>
    <name>Pieces</name>
    <message>
        <source>Wave %1</source>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Welle hinzufügen</translation>
    </message>
    <message>
        <source>Paint the bricks of the new wave. They may cover those of earlier waves.</source>
        <translation>Malen Sie die Steine der neuen Welle. Sie dürfen auf denen früherer Wellen liegen.</translation>
    </message>
</context>
<context>
    <name>PointsTool</name>
    <message>
        <source>Click a polygon to edit its corners.</source>
        <translation>Ein Polygon anklicken, um seine Ecken zu bearbeiten.</translation>
    </message>
    <message>
        <source>Drag a corner to move it, drag an edge to add one, right-click one to remove it.</source>
        <translation>Ecke ziehen verschiebt sie, Kante ziehen fügt eine hinzu, Rechtsklick entfernt sie.</translation>
    </message>
    <message>
        <source>Edit corners</source>
        <translation>Ecken bearbeiten</translation>
    </message>
</context>
<context>
    <name>PolygonTool</name>
    <message>
        <source>Click the polygon&apos;s corners. It takes the kind that the palette shows.</source>
        <translation>Die Ecken des Polygons anklicken. Es erhält die Art aus der Palette.</translation>
    </message>
    <message>
        <source>Click the first corner or double-click to close it. Backspace takes a corner back.</source>
        <translation>Erste Ecke oder Doppelklick schließt es. Die Rücktaste nimmt eine Ecke zurück.</translation>
    </message>
    <message>
        <source>Draw polygon</source>
        <translation>Polygon zeichnen</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
</context>
<context>
    <name>PowerUpFamily</name>
    <message>
        <source>Paddle</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Level and lives</source>
        <translation>Level und Leben</translation>
    </message>
    <message>
        <source>Other power-ups</source>
        <translation>Andere Extras</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Eckpunkte</translation>
    </message>
</context>
<context>
    <name>PrefabSync</name>
    <message numerus="yes">
        <source>%Ln instance(s) no longer matched their prefab, and became plain groups. Undo links them again.</source>
        <translation>
            <numerusform>%Ln Instanz passte nicht mehr zu ihrer Vorlage und wurde eine einfache Gruppe. Rückgängig verbindet sie wieder.</numerusform>
            <numerusform>%Ln Instanzen passten nicht mehr zu ihrer Vorlage und wurden einfache Gruppen. Rückgängig verbindet sie wieder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trigger(s) on other instances went with the group. Undo brings them back.</source>
        <translation>
            <numerusform>%Ln Auslöser an einer anderen Instanz ging mit der Gruppe. Rückgängig holt ihn zurück.</numerusform>
            <numerusform>%Ln Auslöser an anderen Instanzen gingen mit der Gruppe. Rückgängig holt sie zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>The palette has the prefab %1 now.</source>
        <translation>Die Palette hat jetzt die Vorlage %1.</translation>
    </message>
    <message numerus="yes">
        <source>Changed the prefab %1, and its %Ln instance(s).</source>
        <translation>
            <numerusform>Die Vorlage %1 und ihre %Ln Instanz wurden geändert.</numerusform>
            <numerusform>Die Vorlage %1 und ihre %Ln Instanzen wurden geändert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prefabs</name>
    <message>
        <source>A prefab cannot hold another. Leave this one first.</source>
        <translation>Eine Vorlage kann keine andere enthalten. Bitte erst diese verlassen.</translation>
    </message>
    <message>
        <source>Make a prefab</source>
        <translation>Vorlage erstellen</translation>
    </message>
    <message>
        <source>%1 is in the palette now. Click it there to place another.</source>
        <translation>%1 ist jetzt in der Palette. Ein Klick dort setzt ein weiteres.</translation>
    </message>
    <message>
        <source>Select an instance of a prefab, or a pattern, first.</source>
        <translation>Bitte erst eine Instanz einer Vorlage oder ein Muster auswählen.</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Another prefab is named %1.</source>
        <translation>Eine andere Vorlage heißt %1.</translation>
    </message>
    <message>
        <source>Rename the prefab</source>
        <translation>Vorlage umbenennen</translation>
    </message>
    <message>
        <source>Delete the prefab</source>
        <translation>Vorlage löschen</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln instance(s) stayed, as plain groups.</source>
        <translation>
            <numerusform>Ihre %Ln Instanz blieb als einfache Gruppe.</numerusform>
            <numerusform>Ihre %Ln Instanzen blieben als einfache Gruppen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbeTool</name>
    <message>
        <source>Drag to place the ball, and drag its arrow to aim. The line ignores the paddle. F6 plays from there.</source>
        <translation>Ziehen setzt den Ball, sein Pfeil zielt. Die Linie ignoriert den Schläger. F6 spielt von dort.</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>The saved scores could not be read. They were set aside as %1.</source>
        <translation>Die gespeicherten Punktstände waren nicht lesbar. Sie wurden als %1 beiseitegelegt.</translation>
    </message>
    <message>
        <source>The saved scores are from a newer Brickwright. They are left as they are, and new ones are not saved.</source>
        <translation>Die gespeicherten Punktestände stammen von einem neueren Brickwright. Sie bleiben unverändert, und neue werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>The saved scores cannot be read just now, so new ones are not saved yet. %1</source>
        <translation>Die gespeicherten Punktestände sind gerade nicht lesbar, daher werden neue noch nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>This is not a tester&apos;s report, or it has lost its attempts.</source>
        <translation>Das ist kein Testbericht, oder seine Versuche fehlen.</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) gave another result when played again, and were left out.</source>
        <translation>
            <numerusform>%Ln Versuch ging beim Nachspielen anders aus und wurde weggelassen.</numerusform>
            <numerusform>%Ln Versuche gingen beim Nachspielen anders aus und wurden weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds more than %L1 hours of play, which is our limit.</source>
        <translation>Er enthält mehr als %L1 Stunden Spielzeit, und das ist unsere Grenze.</translation>
    </message>
</context>
<context>
    <name>ReshapeTool</name>
    <message>
        <source>Click a curve, a text, an array or a ring.</source>
        <translation>Eine Kurve, einen Text, ein Raster oder einen Ring anklicken.</translation>
    </message>
    <message>
        <source>Drag a point to move it, drag the curve to add one, right-click one to remove it. Esc is done.</source>
        <translation>Ziehen verschiebt einen Punkt oder fügt an der Kurve einen hinzu. Rechtsklick entfernt ihn. Esc beendet.</translation>
    </message>
    <message>
        <source>Drag the handles: round ones set how many, and square ones where. The inspector has the numbers.</source>
        <translation>Runde Griffe bestimmen die Anzahl, eckige die Lage. Der Inspektor hat die Zahlen.</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Umformen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Reshape a pattern</source>
        <translation>Muster umformen</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>Type your name, then Enter</source>
        <translation>Dein Name, dann Enter</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>no power-up</source>
        <translation>kein Extra</translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked or hidden object(s) were not selected.</source>
        <translation>
            <numerusform>%Ln gesperrtes oder verborgenes Objekt wurde nicht ausgewählt.</numerusform>
            <numerusform>%Ln gesperrte oder verborgene Objekte wurden nicht ausgewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change all that were found</source>
        <translation>Alle Fundstellen ändern</translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln object(s).</source>
        <translation>
            <numerusform>%Ln Objekt geändert.</numerusform>
            <numerusform>%Ln Objekte geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 sorts, each by kind, type, colour, hits and power-up</source>
        <translation>%L1 Sorten, jede nach Art, Typ, Farbe, Treffern und Extra</translation>
    </message>
    <message numerus="yes">
        <source>Selected %Ln object(s): %1</source>
        <translation>
            <numerusform>%Ln Objekt ausgewählt: %1</numerusform>
            <numerusform>%Ln Objekte ausgewählt: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchWords</name>
    <message>
        <source>replay recording</source>
        <translation>Wiederholung Aufzeichnung replay</translation>
    </message>
    <message>
        <source>replay import Tiled LBreakout CSV grid</source>
        <translation>Wiederholung replay Import Tiled LBreakout CSV Raster</translation>
    </message>
    <message>
        <source>difficulty heat map clear rate balance</source>
        <translation>Schwierigkeit Heatmap Erfolgsquote Balance difficulty heat map</translation>
    </message>
    <message>
        <source>trace shot bounce</source>
        <translation>Spur Schuss Abprall probe</translation>
    </message>
    <message>
        <source>mover waypoint travel</source>
        <translation>Bewegung Wegpunkt fahren mover</translation>
    </message>
    <message>
        <source>logic script key door switch</source>
        <translation>Logik Skript Schlüssel Tür Schalter trigger</translation>
    </message>
    <message>
        <source>rail spline run of bricks</source>
        <translation>Schiene Spline Steinreihe rail curve</translation>
    </message>
    <message>
        <source>word letters</source>
        <translation>Wort Buchstaben Schrift</translation>
    </message>
    <message>
        <source>search replace</source>
        <translation>suchen ersetzen find</translation>
    </message>
    <message>
        <source>template instance reuse</source>
        <translation>Prefab Instanz wiederverwenden</translation>
    </message>
    <message>
        <source>overlap push apart</source>
        <translation>Überlappung auseinander separate</translation>
    </message>
    <message>
        <source>pixel art photo image</source>
        <translation>Mosaik Bild pixel art</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>spiegeln mirror</translation>
    </message>
    <message>
        <source>rotate</source>
        <translation>rotieren rotate</translation>
    </message>
    <message>
        <source>rules lives in every level</source>
        <translation>Regeln Leben in jedem Level</translation>
    </message>
    <message>
        <source>theme light</source>
        <translation>Design hell</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Group in %1</source>
        <translation>Gruppe in %1</translation>
    </message>
    <message>
        <source>Manual: %1</source>
        <translation>Handbuch: %1</translation>
    </message>
    <message>
        <source>difficulty curve chart campaign fit order spike</source>
        <translation>Schwierigkeit Kurve Diagramm Durchgang anpassen Reihenfolge Spitze</translation>
    </message>
    <message>
        <source>notes feedback attempts players people</source>
        <translation>Notizen Rückmeldung Versuche Spieler Menschen</translation>
    </message>
    <message>
        <source>html browser share publish itch</source>
        <translation>html Browser teilen veröffentlichen itch</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Shift keeps to one axis. Ctrl stops snapping. Esc cancels.</source>
        <translation>Umschalt hält eine Achse. Strg verhindert Einrasten. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Shift keeps the proportions. Ctrl stops snapping. Esc cancels.</source>
        <translation>Umschalt hält die Proportionen. Strg verhindert Einrasten. Esc bricht ab.</translation>
    </message>
    <message>
        <source>It turns in 15° steps, and freely with Ctrl. Esc cancels.</source>
        <translation>Dreht in 15°-Schritten, mit Strg frei. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click or drag to select. Shift adds. Alt+click reaches what lies below. Space+drag pans.</source>
        <translation>Klicken oder ziehen wählt aus. Umschalt ergänzt. Alt+Klick greift darunter. Leertaste+Ziehen verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Double-click the group, or press Enter, to work inside it.</source>
        <translation>Mit Doppelklick oder Eingabe arbeiten Sie in der Gruppe.</translation>
    </message>
    <message>
        <source>Double-click the instance, or press Enter, to edit its prefab.</source>
        <translation>Doppelklick auf die Instanz oder Eingabe bearbeitet ihre Vorlage.</translation>
    </message>
    <message>
        <source>Double-click it, or press Enter, to reshape it.</source>
        <translation>Doppelklick oder Eingabe formt es um.</translation>
    </message>
</context>
<context>
    <name>Sparks</name>
    <message>
        <source>Nudge</source>
        <translation>Anstupsen</translation>
    </message>
    <message>
        <source>Back to the paddle</source>
        <translation>Zurück zum Schläger</translation>
    </message>
    <message>
        <source>Last life!</source>
        <translation>Letztes Leben!</translation>
    </message>
    <message>
        <source>%1 lives left</source>
        <translation>Noch %1 Leben</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Select something first, and it becomes the stamp.</source>
        <translation>Zuerst etwas auswählen, es wird dann zum Stempel.</translation>
    </message>
    <message>
        <source>Click or drag to stamp. X and Y flip the stamp, and Z turns it.</source>
        <translation>Klicken oder ziehen stempelt. X und Y spiegeln den Stempel, Z dreht ihn.</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Click in the gap that the door should close. Then drag its key or switch to its place.</source>
        <translation>Klicken Sie in die Lücke, die die Tür schließen soll. Ziehen Sie dann Schlüssel oder Schalter an seinen Platz.</translation>
    </message>
    <message>
        <source>Add a door</source>
        <translation>Tür hinzufügen</translation>
    </message>
</context>
<context>
    <name>TextGrid</name>
    <message>
        <source>A grid has at most %L1 rows, and as many columns.</source>
        <translation>Ein Raster hat höchstens %L1 Zeilen und ebenso viele Spalten.</translation>
    </message>
    <message>
        <source>A level holds at most %L1 objects.</source>
        <translation>Ein Level fasst höchstens %L1 Objekte.</translation>
    </message>
    <message>
        <source>The rows of a grid must be equally long. Row %L1 has %L2 cells, but the first has %L3.</source>
        <translation>Die Zeilen eines Rasters müssen gleich lang sein. Zeile %L1 hat %L2 Zellen, die erste aber %L3.</translation>
    </message>
    <message>
        <source>A grid of %L1 × %L2 cells</source>
        <translation>Ein Raster aus %L1 × %L2 Zellen</translation>
    </message>
    <message>
        <source>Value %1: %2 × %3</source>
        <translation>Wert %1: %2 × %3</translation>
    </message>
    <message>
        <source>Row %L1 has %2, but a cell must be a number or a single character.</source>
        <translation>Zeile %L1 enthält %2, aber eine Zelle muss eine Zahl oder ein einzelnes Zeichen sein.</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Type the words. Enter keeps them, and Esc cancels.</source>
        <translation>Die Wörter eintippen. Eingabe übernimmt sie, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag the handle to size the bricks, or click the words to change them.</source>
        <translation>Der Griff ändert die Größe der Steine. Ein Klick auf die Wörter ändert diese.</translation>
    </message>
    <message>
        <source>Click where the words should begin.</source>
        <translation>Dort klicken, wo die Wörter beginnen sollen.</translation>
    </message>
    <message>
        <source>Type a text</source>
        <translation>Text eingeben</translation>
    </message>
    <message>
        <source>Text in bricks</source>
        <translation>Text aus Steinen</translation>
    </message>
</context>
<context>
    <name>Tiled</name>
    <message>
        <source>The JSON is broken or cut short (%1).</source>
        <translation>Das JSON ist fehlerhaft oder abgeschnitten (%1).</translation>
    </message>
    <message>
        <source>The XML is broken or cut short (%1).</source>
        <translation>Das XML ist fehlerhaft oder abgeschnitten (%1).</translation>
    </message>
    <message>
        <source>Expected a Tiled &lt;%1&gt; but found &lt;%2&gt;.</source>
        <translation>Ein Tiled-&lt;%1&gt; erwartet, aber &lt;%2&gt; gefunden.</translation>
    </message>
    <message>
        <source>%1 is %2, which is not a number within the limit of coordinates.</source>
        <translation>%1 ist %2 und damit keine Zahl innerhalb der Koordinatengrenze.</translation>
    </message>
    <message>
        <source>%1 is not a tile number.</source>
        <translation>%1 ist keine Kachelnummer.</translation>
    </message>
    <message>
        <source>A custom property is nested deeper than the limit of %1.</source>
        <translation>Eine eigene Eigenschaft ist tiefer verschachtelt als die Grenze von %1.</translation>
    </message>
    <message>
        <source>These objects were left out, since they have no area or cross themselves: %1</source>
        <translation>Diese Objekte entfallen, da sie keine Fläche haben oder sich selbst kreuzen: %1</translation>
    </message>
    <message>
        <source>Groups are nested deeper than the limit of %1.</source>
        <translation>Gruppen sind tiefer verschachtelt als die Grenze von %1.</translation>
    </message>
    <message>
        <source>With each tile&apos;s properties, the level would be larger than the limit of %1 MB.</source>
        <translation>Mit den Eigenschaften jeder Kachel wäre das Level größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 objects in a level.</source>
        <translation>Ein Level hat mehr als die Grenze von %L1 Objekten.</translation>
    </message>
    <message>
        <source>An object is past the limit of coordinates, ±%L1.</source>
        <translation>Ein Objekt liegt jenseits der Koordinatengrenze von ±%L1.</translation>
    </message>
    <message>
        <source>Objects that are hidden in Tiled were imported like the others.</source>
        <translation>In Tiled ausgeblendete Objekte wurden wie die anderen importiert.</translation>
    </message>
    <message>
        <source>Points and texts were left out, since a ball cannot hit them.</source>
        <translation>Punkte und Texte wurden weggelassen, da ein Ball sie nicht treffen kann.</translation>
    </message>
    <message>
        <source>Ellipses became polygons of 32 points.</source>
        <translation>Ellipsen wurden zu Polygonen mit 32 Punkten.</translation>
    </message>
    <message>
        <source>The object&apos;s points are broken, or more than the limit of %L1.</source>
        <translation>Die Punkte des Objekts sind fehlerhaft oder mehr als die Grenze von %L1.</translation>
    </message>
    <message>
        <source>Polylines became chains of capsules, %1 px thick.</source>
        <translation>Linienzüge wurden zu Ketten aus %1 px dicken Kapseln.</translation>
    </message>
    <message>
        <source>The map&apos;s orientation is %1. Only orthogonal maps can be imported.</source>
        <translation>Die Ausrichtung der Karte ist %1. Nur orthogonale Karten lassen sich importieren.</translation>
    </message>
    <message>
        <source>The map has no tile size.</source>
        <translation>Die Karte hat keine Kachelgröße.</translation>
    </message>
    <message>
        <source>The hidden layer %1 was imported.</source>
        <translation>Die ausgeblendete Ebene %1 wurde importiert.</translation>
    </message>
    <message>
        <source>%1 was kept as a custom property: %2</source>
        <translation>%1 blieb als eigene Eigenschaft erhalten: %2</translation>
    </message>
    <message>
        <source>Power-ups without a name that we know became surprises.</source>
        <translation>Extras ohne bekannten Namen wurden zu Überraschungen.</translation>
    </message>
    <message>
        <source>The map is larger than the limit of %L1 pixels.</source>
        <translation>Die Karte ist größer als die Grenze von %L1 Pixeln.</translation>
    </message>
    <message>
        <source>The field was enlarged to %L1 × %L2 to make room for the paddle.</source>
        <translation>Das Feld wurde auf %L1 × %L2 vergrößert, damit der Schläger Platz hat.</translation>
    </message>
    <message>
        <source>The compression %1 is not known.</source>
        <translation>Die Komprimierung %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>The encoding %1 is not known.</source>
        <translation>Die Kodierung %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 was not found, so what it describes has default sizes and colours.</source>
        <translation>%1 wurde nicht gefunden; was es beschreibt, hat Standardgrößen und -farben.</translation>
    </message>
    <message>
        <source>The picture %1 could not be read, so its tiles have default colours.</source>
        <translation>Das Bild %1 war nicht lesbar; seine Kacheln haben Standardfarben.</translation>
    </message>
    <message>
        <source>The map&apos;s layers are past the limit of %L1 cells.</source>
        <translation>Die Ebenen der Karte überschreiten die Grenze von %L1 Zellen.</translation>
    </message>
    <message>
        <source>The layer should have %L1 cells but has %L2.</source>
        <translation>Die Ebene sollte %L1 Zellen haben, hat aber %L2.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>The classes&apos; default properties were left out. %1</source>
        <translation>Die Standardeigenschaften der Klassen wurden ausgelassen. %1</translation>
    </message>
    <message>
        <source>Tiles with several collision shapes became boxes, except walls and hazards.</source>
        <translation>Kacheln mit mehreren Kollisionsformen wurden zu Rechtecken, außer Wänden und Fallen.</translation>
    </message>
    <message>
        <source>There are %L1 more like these.</source>
        <translation>Es gibt %L1 weitere dieser Art.</translation>
    </message>
    <message>
        <source>Layer %1: %2</source>
        <translation>Ebene %1: %2</translation>
    </message>
    <message>
        <source>Class %1: %2</source>
        <translation>Klasse %1: %2</translation>
    </message>
    <message>
        <source>Objects named %1: %2</source>
        <translation>Objekte namens %1: %2</translation>
    </message>
    <message>
        <source>Property %1: read as %2</source>
        <translation>Eigenschaft %1: gelesen als %2</translation>
    </message>
    <message>
        <source>A tile has more than the limit of %1 collision shapes.</source>
        <translation>Eine Kachel hat mehr als die erlaubten %1 Kollisionsformen.</translation>
    </message>
    <message>
        <source>A picture inside a tileset could not be read, so its tiles have default colours.</source>
        <translation>Ein Bild in einem Kachelsatz war nicht lesbar, daher haben seine Kacheln Standardfarben.</translation>
    </message>
    <message>
        <source>The property %1 is damaged: %2</source>
        <translation>Die Eigenschaft %1 ist beschädigt: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trigger(s) were left out, since their groups are no longer in the map.</source>
        <translation>
            <numerusform>%Ln Auslöser wurde ausgelassen, weil seine Gruppe nicht mehr in der Karte ist.</numerusform>
            <numerusform>%Ln Auslöser wurden ausgelassen, weil ihre Gruppen nicht mehr in der Karte sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>The asset %1 was left out. %2</source>
        <translation>Die Mediendatei %1 wurde ausgelassen. %2</translation>
    </message>
    <message>
        <source>The picture %1 was left out, since it is too large, or the pack is full.</source>
        <translation>Das Bild %1 wurde ausgelassen, da es zu groß oder das Paket voll ist.</translation>
    </message>
    <message>
        <source>An image layer was left out. %1</source>
        <translation>Eine Bildebene wurde ausgelassen. %1</translation>
    </message>
</context>
<context>
    <name>TriggerTool</name>
    <message>
        <source>Now the target: a door, a wave or a body. An empty place drops a power-up, says something or wins.</source>
        <translation>Nun das Ziel: eine Tür, eine Welle oder ein Körper. Eine leere Stelle wirft ein Extra ab, sagt etwas oder gewinnt.</translation>
    </message>
    <message>
        <source>Drag from a key or a switch to what it should change. What is selected counts as one.</source>
        <translation>Ziehen Sie von einem Schlüssel oder Schalter zu dem, was er ändern soll. Die Auswahl zählt als eins.</translation>
    </message>
    <message>
        <source>When the source is cleared:</source>
        <translation>Wenn die Quelle abgeräumt ist:</translation>
    </message>
    <message>
        <source>When the source is hit:</source>
        <translation>Wenn die Quelle getroffen wird:</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
</context>
<context>
    <name>Triggers</name>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Add a trigger</source>
        <translation>Auslöser hinzufügen</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Viel Glück!</translation>
    </message>
    <message>
        <source>Delete the trigger</source>
        <translation>Auslöser löschen</translation>
    </message>
    <message>
        <source>Change the trigger</source>
        <translation>Auslöser ändern</translation>
    </message>
    <message>
        <source>That needs a group. Select some objects, and choose Arrange &gt; Group.</source>
        <translation>Dafür braucht es eine Gruppe. Wählen Sie Objekte aus und dann Anordnen &gt; Gruppieren.</translation>
    </message>
    <message>
        <source>Weak spot</source>
        <translation>Schwachstelle</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Click the next corner. Double-click, right-click or Esc ends the chain.</source>
        <translation>Die nächste Ecke anklicken. Doppelklick, Rechtsklick oder Esc beendet die Kette.</translation>
    </message>
    <message>
        <source>Drag a wall, or click to start a chain. Shift keeps to 15° steps. Ctrl leaves the grid.</source>
        <translation>Eine Wand ziehen oder für eine Kette klicken. Umschalt hält 15°-Schritte. Strg verlässt das Raster.</translation>
    </message>
    <message>
        <source>Draw wall</source>
        <translation>Wand zeichnen</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Nothing was sent: give the file to the designer.</source>
        <translation>Nichts wurde verschickt: Gib die Datei dem Designer.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Bericht speichern …</translation>
    </message>
    <message>
        <source>Sign your report, if you like</source>
        <translation>Dein Name, wenn du magst</translation>
    </message>
    <message>
        <source>Drag to steer, and lift your finger to launch</source>
        <translation>Ziehen lenkt, Loslassen startet den Ball</translation>
    </message>
    <message>
        <source>Hold your finger down to shoot</source>
        <translation>Halte den Finger gedrückt, um zu schießen</translation>
    </message>
    <message>
        <source>Finish the level, or pause to move on</source>
        <translation>Spiel das Level zu Ende, oder geh in der Pause weiter</translation>
    </message>
    <message>
        <source>No progress? Pause to restart or skip the level.</source>
        <translation>Kein Fortschritt? In der Pause kannst du neu starten oder überspringen.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Bestwert: %1</translation>
    </message>
    <message>
        <source>Continue at level %1</source>
        <translation>Weiter bei Level %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Geräusche</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>&amp;Restart the level</source>
        <translation>Level &amp;neu starten</translation>
    </message>
    <message>
        <source>Move &amp;on</source>
        <translation>Weiter&amp;ziehen</translation>
    </message>
    <message>
        <source>&amp;Skip the level</source>
        <translation>Level über&amp;springen</translation>
    </message>
    <message>
        <source>&amp;Note, rating and report</source>
        <translation>N&amp;otiz, Wertung und Bericht</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Tell the designer</source>
        <translation>Sag es dem Designer</translation>
    </message>
    <message>
        <source>Nothing is sent anywhere. A report is one file with all your attempts at this pack, which you can give to the designer.</source>
        <translation>Nichts wird verschickt. Ein Bericht ist eine Datei mit all deinen Versuchen an diesem Paket, die du dem Designer geben kannst.</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>Deine Notiz</translation>
    </message>
    <message>
        <source>Pin the note</source>
        <translation>Notiz anheften</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>How much do you like this level?</source>
        <translation>Wie gefällt dir dieses Level?</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>Level geschafft</translation>
    </message>
    <message>
        <source>Level passed</source>
        <translation>Level bestanden</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Zielzeit</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>Zeitbonus</translation>
    </message>
    <message>
        <source>Lives bonus</source>
        <translation>Lebensbonus</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>That cost a life.</source>
        <translation>Das hat ein Leben gekostet.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Pack complete</source>
        <translation>Paket geschafft</translation>
    </message>
    <message>
        <source>End of the pack</source>
        <translation>Ende des Pakets</translation>
    </message>
    <message>
        <source>Thank you for playing.</source>
        <translation>Danke fürs Spielen.</translation>
    </message>
    <message>
        <source>Made with Brickwright</source>
        <translation>Erstellt mit Brickwright</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) could no longer be read.</source>
        <translation>
            <numerusform>%Ln Versuch war nicht mehr lesbar.</numerusform>
            <numerusform>%Ln Versuche waren nicht mehr lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>This browser&apos;s storage is blocked or full, so your progress and notes last only until you close the page.</source>
        <translation>Der Speicher dieses Browsers ist gesperrt oder voll. Fortschritt und Notizen halten nur, bis du die Seite schließt.</translation>
    </message>
    <message>
        <source>This run is not saved, since another game is.</source>
        <translation>Dieses Spiel ist nicht gespeichert, da es schon einen Spielstand gibt.</translation>
    </message>
    <message>
        <source>Save this game instead, and go on</source>
        <translation>Stattdessen dieses Spiel speichern und weiter</translation>
    </message>
    <message>
        <source>Levels by %1</source>
        <translation>Level von %1</translation>
    </message>
    <message>
        <source>&amp;Skip it and finish the pack</source>
        <translation>Über&amp;springen und Paket beenden</translation>
    </message>
    <message>
        <source>Look for “%1” among your downloads. If it is not there, this site allows none.</source>
        <translation>„%1“ liegt bei deinen Downloads. Falls nicht, erlaubt diese Website keine.</translation>
    </message>
    <message>
        <source>Start from level 1</source>
        <translation>Bei Level 1 beginnen</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>This copy of Brickwright cannot export web pages, because it was built without clang&apos;s tools for WebAssembly.</source>
        <translation>Dieses Brickwright kann keine Webseiten exportieren, weil es ohne die WebAssembly-Werkzeuge von clang gebaut wurde.</translation>
    </message>
    <message>
        <source>The game cannot run. It needs a current browser with JavaScript; if you have that, reload the page.</source>
        <translation>Das Spiel kann nicht laufen. Es braucht einen aktuellen Browser mit JavaScript; wenn du den hast, lade die Seite neu.</translation>
    </message>
</context>
<context>
    <name>bw::AnalysisService</name>
    <message>
        <source>This level could not be checked. %1</source>
        <translation>Dieses Level ließ sich nicht prüfen. %1</translation>
    </message>
    <message>
        <source>This level could not be played. %1</source>
        <translation>Dieses Level ließ sich nicht spielen. %1</translation>
    </message>
</context>
<context>
    <name>bw::ArtMenu</name>
    <message>
        <source>The level&apos;s &amp;music</source>
        <translation>&amp;Musik des Levels</translation>
    </message>
    <message>
        <source>Only &amp;add it to the pack</source>
        <translation>&amp;Nur ins Paket aufnehmen</translation>
    </message>
    <message>
        <source>The &amp;look of this object</source>
        <translation>&amp;Aussehen dieses Objekts</translation>
    </message>
    <message>
        <source>The &amp;look of the %L1 selected objects</source>
        <translation>&amp;Aussehen der %L1 gewählten Objekte</translation>
    </message>
    <message>
        <source>Its look and its &amp;outline</source>
        <translation>Sein Aussehen und sein &amp;Umriss</translation>
    </message>
    <message>
        <source>Their look and their &amp;outline</source>
        <translation>Ihr Aussehen und ihr &amp;Umriss</translation>
    </message>
    <message>
        <source>A &amp;decoration</source>
        <translation>&amp;Dekoration</translation>
    </message>
    <message>
        <source>The back&amp;ground</source>
        <translation>&amp;Hintergrund</translation>
    </message>
    <message>
        <source>A &amp;brick in its outline</source>
        <translation>&amp;Stein mit diesem Umriss</translation>
    </message>
    <message>
        <source>A &amp;wall in its outline</source>
        <translation>&amp;Wand mit diesem Umriss</translation>
    </message>
    <message>
        <source>Th&amp;e ball</source>
        <translation>&amp;Ball</translation>
    </message>
    <message>
        <source>The &amp;paddle</source>
        <translation>Sch&amp;läger</translation>
    </message>
    <message>
        <source>The pack&apos;s &amp;cover</source>
        <translation>&amp;Titelbild des Pakets</translation>
    </message>
    <message>
        <source>What is &quot;%1&quot; for?</source>
        <translation>Wofür ist „%1“?</translation>
    </message>
</context>
<context>
    <name>bw::AssetsPanel</name>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Medien</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Use as…</source>
        <translation>Nutzen als…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Rename the asset</source>
        <translation>Mediendatei umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>Drop a picture or music on the canvas, or add it here. It is kept inside the pack.</source>
        <translation>Ziehen Sie ein Bild oder Musik auf die Zeichenfläche, oder fügen Sie es hier hinzu. Es wird im Paket gespeichert.</translation>
    </message>
    <message>
        <source>%1 in all. Open a row to see where it is used.</source>
        <translation>Insgesamt %1. Eine aufgeklappte Zeile zeigt die Verwendung.</translation>
    </message>
    <message>
        <source>Prefab %1</source>
        <translation>Vorlage %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::BalanceChart</name>
    <message>
        <source>Chart of the pack&apos;s difficulty</source>
        <translation>Diagramm der Schwierigkeit des Pakets</translation>
    </message>
    <message>
        <source>Left and right choose a level. Up and down move its target.</source>
        <translation>Links und rechts wählen ein Level. Auf und ab verschieben sein Ziel.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Before the last edit</source>
        <translation>Vor der Änderung</translation>
    </message>
    <message>
        <source>Target: drag it</source>
        <translation>Ziel: zum Ziehen</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>nicht schaffbar</translation>
    </message>
    <message>
        <source>spike</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>dip</source>
        <translation>Delle</translation>
    </message>
    <message>
        <source>dull tail</source>
        <translation>zähes Ende</translation>
    </message>
    <message>
        <source>Cleared by the bot</source>
        <translation>Vom Bot geschafft</translation>
    </message>
    <message>
        <source>Runs that get here</source>
        <translation>Durchgänge bis hier</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Enden hier</translation>
    </message>
    <message>
        <source>Cleared by testers</source>
        <translation>Von Testern geschafft</translation>
    </message>
</context>
<context>
    <name>bw::BalanceModel</name>
    <message>
        <source>The level&apos;s place in the pack</source>
        <translation>Der Platz des Levels im Paket</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>From 0 to 10: the skill that a bot needs to clear the level half the time</source>
        <translation>Von 0 bis 10: das Können, mit dem ein Bot das Level jedes zweite Mal schafft</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>The bot&apos;s median time for a clear</source>
        <translation>Die mittlere Zeit, in der der Bot es schafft</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>How often the bot cleared the level, starting with the level&apos;s own lives</source>
        <translation>Wie oft der Bot das Level mit dessen eigenen Leben geschafft hat</translation>
    </message>
    <message>
        <source>Last bricks</source>
        <translation>Letzte Steine</translation>
    </message>
    <message>
        <source>The bot&apos;s median time on the last %1 bricks</source>
        <translation>Die mittlere Zeit des Bots für die letzten %1 Steine</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>How many of the bot&apos;s runs through the pack got this far without a game over</source>
        <translation>Wie viele Durchgänge des Bots ohne Spielende bis hierher kamen</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The testers&apos; median time for a clear</source>
        <translation>Die mittlere Zeit, in der die Tester es schaffen</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>How many attempts ended with a skip, or with leaving the game</source>
        <translation>Wie viele Versuche mit Überspringen oder Verlassen endeten</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>The mean of the testers&apos; ratings, from 1 to 5</source>
        <translation>Der Schnitt der Wertungen der Tester, von 1 bis 5</translation>
    </message>
    <message>
        <source>The difficulty that the curve asks for</source>
        <translation>Die Schwierigkeit, die die Kurve verlangt</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>They brought %L1 lives on average.</source>
        <translation>Sie brachten im Mittel %L1 Leben mit.</translation>
    </message>
    <message>
        <source>%1 before the last edit, and %2 now</source>
        <translation>%1 vor der letzten Änderung, jetzt %2</translation>
    </message>
    <message>
        <source>Out of date: the level has been edited since.</source>
        <translation>Veraltet: Das Level wurde seitdem geändert.</translation>
    </message>
    <message>
        <source>Stays where it is</source>
        <translation>Bleibt, wo es ist</translation>
    </message>
    <message>
        <source>Becomes level %1</source>
        <translation>Wird Level %1</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nicht zu gewinnen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Notiz</numerusform>
            <numerusform>%Ln Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>Testers&apos; attempts on the level as it is now, and on older drafts</source>
        <translation>Versuche der Tester am heutigen Level und an älteren Fassungen</translation>
    </message>
    <message>
        <source>How many of the testers&apos; finished attempts cleared the level or moved on</source>
        <translation>Wie viele beendete Versuche der Tester das Level schafften oder weitergingen</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>of difficulty</comment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A spike is much harder than its neighbours, and a dip much easier. A dull tail is a long hunt for the last bricks.</source>
        <translation>Eine Spitze ist viel schwerer als ihre Nachbarn, eine Delle viel leichter. Ein zähes Ende ist eine lange Jagd nach den letzten Steinen.</translation>
    </message>
    <message>
        <source>%L1 + %L2 old</source>
        <translation>%L1 + %L2 alte</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>Delle</translation>
    </message>
    <message>
        <source>Dull tail</source>
        <translation>Zähes Ende</translation>
    </message>
    <message>
        <source>%1 of runs end here</source>
        <translation>%1 enden hier</translation>
    </message>
    <message>
        <source>Often out of time</source>
        <translation>Oft reicht die Zeit nicht</translation>
    </message>
    <message>
        <source>%L1 not on Normal</source>
        <translation>%L1 nicht auf Normal</translation>
    </message>
</context>
<context>
    <name>bw::BalanceService</name>
    <message>
        <source>Order the levels by the curve</source>
        <translation>Levels nach der Kurve ordnen</translation>
    </message>
    <message>
        <source>Fit the pack to the curve</source>
        <translation>Paket an die Kurve anpassen</translation>
    </message>
</context>
<context>
    <name>bw::BalanceView</name>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Fit to a curve</source>
        <translation>An Kurve anpassen</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>This bot gives the times and the rates. The difficulty does not depend on it.</source>
        <translation>Von diesem Bot stammen die Zeiten und Quoten. Die Schwierigkeit hängt nicht von ihm ab.</translation>
    </message>
    <message>
        <source>&amp;Bot:</source>
        <translation>&amp;Bot:</translation>
    </message>
    <message>
        <source>Figures for each level</source>
        <translation>Zahlen für jedes Level</translation>
    </message>
    <message>
        <source>Playing the testers&apos; attempts again…</source>
        <translation>Die Versuche der Tester werden nachgespielt…</translation>
    </message>
    <message>
        <source>Playing the levels that have changed…</source>
        <translation>Die geänderten Levels werden gespielt…</translation>
    </message>
    <message>
        <source>Playing the pack through…</source>
        <translation>Das Paket wird durchgespielt…</translation>
    </message>
    <message>
        <source>Fitting the levels to the curve…</source>
        <translation>Die Levels werden an die Kurve angepasst…</translation>
    </message>
    <message>
        <source>%1 of its %L2 runs through the pack got to the end without a game over.</source>
        <translation>%1 seiner %L2 Durchgänge kamen ohne Spielende bis zum Schluss.</translation>
    </message>
</context>
<context>
    <name>bw::BalanceWindow</name>
    <message>
        <source>Balance of %1</source>
        <translation>Balance von %1</translation>
    </message>
    <message>
        <source>Testers&apos; reports</source>
        <translation>Testberichte</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Add testers&apos; reports</source>
        <translation>Testberichte hinzufügen</translation>
    </message>
    <message>
        <source>This was left out:</source>
        <translation>Das wurde weggelassen:</translation>
    </message>
</context>
<context>
    <name>bw::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Zeichenfläche</translation>
    </message>
</context>
<context>
    <name>bw::CreditsRoll</name>
    <message>
        <source>Credits</source>
        <translation>Mitwirkende</translation>
    </message>
</context>
<context>
    <name>bw::Document</name>
    <message>
        <source>Change the pack</source>
        <translation>Paket ändern</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 levels.</source>
        <translation>Ein Paket fasst höchstens %L1 Level.</translation>
    </message>
    <message>
        <source>Delete level</source>
        <translation>Level löschen</translation>
    </message>
    <message>
        <source>Move level</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Deleted the level &quot;%1&quot;. Undo brings it back.</source>
        <translation>Das Level „%1“ wurde gelöscht. Rückgängig holt es zurück.</translation>
    </message>
    <message>
        <source>The old text&apos;s translations were removed from the custom properties.</source>
        <translation>Die Übersetzungen des alten Texts wurden aus den eigenen Eigenschaften entfernt.</translation>
    </message>
    <message>
        <source>That would make the pack too large to save. The limit is %1 MB.</source>
        <translation>Damit wäre das Paket zu groß zum Speichern. Die Grenze liegt bei %1 MB.</translation>
    </message>
    <message>
        <source>The oldest undo steps were dropped, to save memory.</source>
        <translation>Die ältesten Schritte des Verlaufs wurden verworfen, um Speicher zu sparen.</translation>
    </message>
    <message>
        <source>Delete levels</source>
        <translation>Level löschen</translation>
    </message>
    <message>
        <source>Deleted %L1 levels. Undo brings them back.</source>
        <translation>%L1 Level wurden gelöscht. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>Move levels</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 assets.</source>
        <translation>Ein Paket fasst höchstens %L1 Mediendateien.</translation>
    </message>
</context>
<context>
    <name>bw::DraggedLevels</name>
    <message>
        <source>Copy level</source>
        <translation>Level kopieren</translation>
    </message>
</context>
<context>
    <name>bw::FeedbackPage</name>
    <message>
        <source>Not rated</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>Pin the note</source>
        <translation>Notiz anheften</translation>
    </message>
    <message>
        <source>Take the last one back</source>
        <translation>Die letzte zurücknehmen</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Tell the designer</source>
        <translation>Sag es dem Designer</translation>
    </message>
    <message>
        <source>How much do you like this level?</source>
        <translation>Wie gefällt dir dieses Level?</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>Deine Notiz</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Deine Wertung</translation>
    </message>
    <message>
        <source>The designer will see your game at this moment (%1), with your note.</source>
        <translation>Der Designer sieht dein Spiel in diesem Moment (%1), mit deiner Notiz.</translation>
    </message>
    <message>
        <source>Nothing is sent anywhere. A report is one file with all your attempts at this pack, which you can give to the designer.</source>
        <translation>Nichts wird verschickt. Ein Bericht ist eine Datei mit all deinen Versuchen an diesem Paket, die du dem Designer geben kannst.</translation>
    </message>
    <message>
        <source>Sign your report, if you like</source>
        <translation>Dein Name, wenn du magst</translation>
    </message>
</context>
<context>
    <name>bw::FileCommands</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Brickwright packs</source>
        <translation>Brickwright-Pakete</translation>
    </message>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled-Karten</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>%1 was opened, with these notes:</source>
        <translation>%1 wurde mit diesen Hinweisen geöffnet:</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving would overwrite that change.</source>
        <translation>Ein anderes Programm hat %1 geändert. Speichern würde diese Änderung überschreiben.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 existiert. Ersetzen?</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Your work is still here, and still unsaved.</source>
        <translation>Ihre Arbeit ist noch da und noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>LBreakout sets</source>
        <translation>LBreakout-Sets</translation>
    </message>
    <message>
        <source>The format cannot hold everything. Export anyway?</source>
        <translation>Das Format kann nicht alles aufnehmen. Trotzdem exportieren?</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>Diese Dateien ersetzen?</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei exportiert</numerusform>
            <numerusform>%Ln Dateien exportiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Another program has changed %1. Reload it?</source>
        <translation>Ein anderes Programm hat %1 geändert. Neu laden?</translation>
    </message>
    <message>
        <source>Your unsaved changes would be lost.</source>
        <translation>Ihre ungespeicherten Änderungen gingen verloren.</translation>
    </message>
    <message>
        <source>Import levels</source>
        <translation>Level importieren</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln level(s)</source>
        <translation>
            <numerusform>%Ln Level importiert</numerusform>
            <numerusform>%Ln Level importiert</numerusform>
        </translation>
    </message>
    <message>
        <source>These files are not part of this export, and may be left from an earlier one:</source>
        <translation>Diese Dateien gehören nicht zu diesem Export und stammen vielleicht von einem früheren:</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, vom %2</translation>
    </message>
    <message>
        <source>Brickwright did not close properly. It kept your unsaved work on:</source>
        <translation>Brickwright wurde nicht richtig beendet. Ihre ungespeicherte Arbeit daran ist erhalten:</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>Alle wiederherstellen</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Alle verwerfen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Öffne %1</translation>
    </message>
    <message>
        <source>These files could not be opened again: %1</source>
        <translation>Diese Dateien ließen sich nicht wieder öffnen: %1</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it there first.</source>
        <translation>%1 ist in einem anderen Tab geöffnet. Schließen Sie es dort zuerst.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportiere</translation>
    </message>
    <message>
        <source>Writing the files</source>
        <translation>Schreibe die Dateien</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Stelle wieder her</translation>
    </message>
    <message>
        <source>Packs, LBreakout sets, Tiled maps, text grids and replays</source>
        <translation>Pakete, LBreakout-Sätze, Tiled-Karten, Textraster und Wiederholungen</translation>
    </message>
    <message>
        <source>Text grids</source>
        <translation>Textraster</translation>
    </message>
    <message>
        <source>Checking the levels</source>
        <translation>Die Levels werden geprüft</translation>
    </message>
    <message>
        <source>These levels cannot be won. Export anyway?</source>
        <translation>Diese Levels sind nicht zu gewinnen. Trotzdem exportieren?</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>Exported %1 (%2). Anybody can play it with a double click.</source>
        <translation>%1 (%2) ist exportiert. Jeder kann es mit einem Doppelklick spielen.</translation>
    </message>
</context>
<context>
    <name>bw::FindPanel</name>
    <message>
        <source>Find objects with</source>
        <translation>Objekte finden mit</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Change them to</source>
        <translation>Ändern in</translation>
    </message>
    <message>
        <source>Change all</source>
        <translation>Alle ändern</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Wo gesucht wird</translation>
    </message>
    <message>
        <source>In this level</source>
        <translation>In diesem Level</translation>
    </message>
    <message>
        <source>In the whole pack</source>
        <translation>Im ganzen Paket</translation>
    </message>
    <message>
        <source>Levels with matches</source>
        <translation>Level mit Fundstellen</translation>
    </message>
    <message>
        <source>Selects what was found in this level.</source>
        <translation>Wählt aus, was in diesem Level gefunden wurde.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln object(s).</source>
        <translation>
            <numerusform>%Ln Objekt gefunden.</numerusform>
            <numerusform>%Ln Objekte gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Gehe zu…</translation>
    </message>
</context>
<context>
    <name>bw::FitPanel</name>
    <message>
        <source>Propose &amp;settings</source>
        <translation>&amp;Werte vorschlagen</translation>
    </message>
    <message>
        <source>Propose an &amp;order</source>
        <translation>&amp;Reihenfolge vorschlagen</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1, von</translation>
    </message>
    <message>
        <source>%1, to</source>
        <translation>%1, bis</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Ball speed, px/s</source>
        <translation>Balltempo, px/s</translation>
    </message>
    <message>
        <source>Paddle width, px</source>
        <translation>Schlägerbreite, px</translation>
    </message>
    <message>
        <source>Drop chance, %</source>
        <translation>Extra-Chance, %</translation>
    </message>
    <message>
        <source>The bots are trying each level…</source>
        <translation>Die Bots probieren jedes Level…</translation>
    </message>
    <message>
        <source>The green line shows the pack in its new order. No level itself changes.</source>
        <translation>Die grüne Linie zeigt das Paket in der neuen Reihenfolge. Kein Level selbst ändert sich.</translation>
    </message>
    <message>
        <source>The levels are in the best order already.</source>
        <translation>Die Levels stehen schon in der besten Reihenfolge.</translation>
    </message>
    <message>
        <source>Drag the target curve, then ask for a proposal. No object is moved, and nothing changes until you apply it.</source>
        <translation>Ziehen Sie die Zielkurve und lassen Sie sich dann einen Vorschlag machen. Kein Objekt wird verschoben, und nichts ändert sich, bevor Sie ihn anwenden.</translation>
    </message>
    <message>
        <source>Every level gets to its target. The table lists the changes.</source>
        <translation>Jedes Level erreicht sein Ziel. Die Tabelle nennt die Änderungen.</translation>
    </message>
    <message>
        <source>Every level is on its target already.</source>
        <translation>Jedes Level liegt schon auf seinem Ziel.</translation>
    </message>
    <message>
        <source>These levels cannot get to their targets: %1. The table says why.</source>
        <translation>Diese Levels erreichen ihr Ziel nicht: %1. Die Tabelle nennt den Grund.</translation>
    </message>
    <message>
        <source>Difficulty, first to last</source>
        <translation>Schwierigkeit von, bis</translation>
    </message>
</context>
<context>
    <name>bw::GameView</name>
    <message>
        <source>Playing field</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>bw::GroupPath</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>What you draw joins it. Esc leaves.</source>
        <translation>Neues kommt in die Gruppe. Esc verlässt sie.</translation>
    </message>
    <message numerus="yes">
        <source>Changes reach all %Ln instance(s). Esc leaves.</source>
        <translation>
            <numerusform>Änderungen gelten für die Vorlage (%Ln Instanz). Esc verlässt sie.</numerusform>
            <numerusform>Änderungen gelten für alle %Ln Instanzen. Esc verlässt sie.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::Inspector</name>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) selected</source>
        <translation>
            <numerusform>%Ln Objekt ausgewählt</numerusform>
            <numerusform>%Ln Objekte ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Select objects to see and change their values.</source>
        <translation>Wählen Sie Objekte aus, um ihre Werte zu sehen und zu ändern.</translation>
    </message>
    <message>
        <source>Change custom properties</source>
        <translation>Eigene Eigenschaften ändern</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln object(s) in the group</source>
        <translation>
            <numerusform>Das Objekt der Gruppe (%Ln)</numerusform>
            <numerusform>Die %Ln Objekte der Gruppe</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 levels are selected. A change here is made in them all.</source>
        <translation>%L1 Level sind ausgewählt. Eine Änderung hier gilt für alle.</translation>
    </message>
</context>
<context>
    <name>bw::LevelForm</name>
    <message>
        <source>Winning and losing</source>
        <translation>Sieg und Niederlage</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Change %1 in %L2 levels</source>
        <translation>%1 in %L2 Leveln ändern</translation>
    </message>
</context>
<context>
    <name>bw::LevelList</name>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>bw::LevelModel</name>
    <message>
        <source>Rename level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message>
        <source>winnable</source>
        <translation>schaffbar</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>nicht schaffbar</translation>
    </message>
    <message>
        <source>no bot won</source>
        <translation>kein Bot gewann</translation>
    </message>
    <message>
        <source>difficulty %L1</source>
        <translation>Stufe %L1</translation>
    </message>
    <message>
        <source>edited since its playtest</source>
        <translation>seit dem Test geändert</translation>
    </message>
</context>
<context>
    <name>bw::MainWindow</name>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>Press %1 to play this level, or %2 to paint bricks into it.</source>
        <translation>Mit %1 spielen Sie dieses Level, mit %2 malen Sie Steine hinein.</translation>
    </message>
    <message>
        <source>The earliest state that is kept</source>
        <translation>Ältester erhaltener Stand</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Finden</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Medien</translation>
    </message>
    <message>
        <source>Bricks from its pi&amp;xels…</source>
        <translation>Steine aus seinen Pi&amp;xeln…</translation>
    </message>
</context>
<context>
    <name>bw::MenuPage</name>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>Paket öffnen…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>What things do</source>
        <translation>Was ist was</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>bw::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>Neues &amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a sa&amp;mple</source>
        <translation>Bei&amp;spiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>LBreakout set…</source>
        <translation>LBreakout-Set…</translation>
    </message>
    <message>
        <source>Tiled maps, XML…</source>
        <translation>Tiled-Karten, XML…</translation>
    </message>
    <message>
        <source>Tiled maps, JSON…</source>
        <translation>Tiled-Karten, JSON…</translation>
    </message>
    <message>
        <source>&amp;Close window</source>
        <translation>Fenster s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;similar</source>
        <translation>Ä&amp;hnliche auswählen</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Patterns</source>
        <translation>&amp;Muster</translation>
    </message>
    <message>
        <source>From a p&amp;icture</source>
        <translation>Aus einem &amp;Bild</translation>
    </message>
    <message>
        <source>Traced outline…</source>
        <translation>Nachgezeichneter Umriss…</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>S&amp;ymmetrie</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Radial, %1 ways</source>
        <translation>Radial, %1-fach</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>An&amp;ordnen</translation>
    </message>
    <message>
        <source>Flip &amp;horizontally</source>
        <translation>&amp;Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;vertically</source>
        <translation>&amp;Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Turn le&amp;ft</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>&amp;Separate</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>Ganz nach vorn</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>Ganz nach hinten</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppieren</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>Gruppe a&amp;uflösen</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>S&amp;perren</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>Alle entsperren</translation>
    </message>
    <message>
        <source>H&amp;ide</source>
        <translation>Aus&amp;blenden</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle einblenden</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>&amp;Ausrichten</translation>
    </message>
    <message>
        <source>Left edges</source>
        <translation>Linke Kanten</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>Mitten waagerecht</translation>
    </message>
    <message>
        <source>Right edges</source>
        <translation>Rechte Kanten</translation>
    </message>
    <message>
        <source>Top edges</source>
        <translation>Obere Kanten</translation>
    </message>
    <message>
        <source>Middles</source>
        <translation>Mitten senkrecht</translation>
    </message>
    <message>
        <source>Bottom edges</source>
        <translation>Untere Kanten</translation>
    </message>
    <message>
        <source>&amp;Distribute</source>
        <translation>&amp;Verteilen</translation>
    </message>
    <message>
        <source>Evenly across</source>
        <translation>Gleichmäßig waagerecht</translation>
    </message>
    <message>
        <source>Evenly down</source>
        <translation>Gleichmäßig senkrecht</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Add level</source>
        <translation>Level &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate level</source>
        <translation>Level &amp;duplizieren</translation>
    </message>
    <message>
        <source>Duplicate level</source>
        <translation>Level duplizieren</translation>
    </message>
    <message>
        <source>&amp;Rename level</source>
        <translation>Level um&amp;benennen</translation>
    </message>
    <message>
        <source>Move level &amp;up</source>
        <translation>Level nach &amp;oben</translation>
    </message>
    <message>
        <source>Move level do&amp;wn</source>
        <translation>Level nach &amp;unten</translation>
    </message>
    <message>
        <source>De&amp;lete level</source>
        <translation>Level &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Next level</source>
        <translation>&amp;Nächstes Level</translation>
    </message>
    <message>
        <source>&amp;Previous level</source>
        <translation>&amp;Vorheriges Level</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Play &amp;level</source>
        <translation>&amp;Level spielen</translation>
    </message>
    <message>
        <source>Play &amp;pack</source>
        <translation>&amp;Paket spielen</translation>
    </message>
    <message>
        <source>Play &amp;from the probe</source>
        <translation>Ab der &amp;Sonde spielen</translation>
    </message>
    <message>
        <source>&amp;Bot playtest</source>
        <translation>&amp;Bot-Spieltest</translation>
    </message>
    <message>
        <source>Bot playtest of the pac&amp;k</source>
        <translation>Bot-Spieltest des Pa&amp;kets</translation>
    </message>
    <message>
        <source>&amp;Watch the last run</source>
        <translation>Letzten Lauf &amp;ansehen</translation>
    </message>
    <message>
        <source>&amp;Clear the trail</source>
        <translation>Spur lös&amp;chen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit the field</source>
        <translation>&amp;Feld einpassen</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>Show the &amp;grid</source>
        <translation>&amp;Raster zeigen</translation>
    </message>
    <message>
        <source>&amp;Snap to the grid</source>
        <translation>Am Raster &amp;einrasten</translation>
    </message>
    <message>
        <source>Snap to &amp;neighbours</source>
        <translation>An &amp;Nachbarn einrasten</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Dark interface</source>
        <translation>&amp;Dunkle Oberfläche</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>The wheel zooms. The middle button, or Space and the left button, pans.</source>
        <translation>Das Rad zoomt. Die mittlere Taste oder Leertaste und linke Taste verschieben die Ansicht.</translation>
    </message>
    <message>
        <source>The right button erases while you draw, and Esc cancels a drag.</source>
        <translation>Beim Zeichnen radiert die rechte Taste, und Esc bricht das Ziehen ab.</translation>
    </message>
    <message>
        <source>The arrow keys nudge the selection by a pixel, and with Shift by a cell.</source>
        <translation>Die Pfeiltasten verschieben die Auswahl um ein Pixel, mit Umschalt um eine Zelle.</translation>
    </message>
    <message>
        <source>&amp;About Brickwright</source>
        <translation>Ü&amp;ber Brickwright</translation>
    </message>
    <message>
        <source>A level editor and player for brick-breaker games.</source>
        <translation>Ein Leveleditor und Spiel für Blockbrecher.</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Zeichnen</translation>
    </message>
    <message>
        <source>Centre in the field</source>
        <translation>Im Feld zentrieren</translation>
    </message>
    <message>
        <source>&amp;Import levels into this pack…</source>
        <translation>Level in dieses Paket &amp;importieren…</translation>
    </message>
    <message>
        <source>Start the &amp;game, with saved scores</source>
        <translation>Das Spiel mit &amp;gespeicherten Punkten starten</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Without a mouse: the arrow keys move a cursor, Enter clicks, and Shift with the arrows drags. Ctrl makes half steps, and Esc leads back from a panel.</source>
        <translation>Ohne Maus: Die Pfeiltasten bewegen einen Cursor, Eingabe klickt, Umschalt mit den Pfeilen zieht. Strg macht halbe Schritte, und Esc führt aus einem Bereich zurück.</translation>
    </message>
    <message>
        <source>Spin as one</source>
        <translation>Gemeinsam rotieren lassen</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>Close &amp;tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>S&amp;hortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>&amp;Copy level</source>
        <translation>Level &amp;kopieren</translation>
    </message>
    <message>
        <source>Pas&amp;te level</source>
        <translation>Level ein&amp;fügen</translation>
    </message>
    <message>
        <source>%1 finds every command and shows its key. On the canvas:</source>
        <translation>%1 findet jeden Befehl und zeigt seine Taste. Auf der Zeichenfläche:</translation>
    </message>
    <message>
        <source>&amp;Ready-made</source>
        <translation>&amp;Fertigteile</translation>
    </message>
    <message>
        <source>Key and door</source>
        <translation>Schlüssel und Tür</translation>
    </message>
    <message>
        <source>Switch and door</source>
        <translation>Schalter und Tür</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Add to the group</source>
        <translation>Zur Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Take out of the group</source>
        <translation>Aus der Gruppe nehmen</translation>
    </message>
    <message>
        <source>Preview &amp;motion</source>
        <translation>&amp;Bewegung zeigen</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Bricks from pixel art or a photo…</source>
        <translation>Steine aus Pixelgrafik oder Foto…</translation>
    </message>
    <message>
        <source>Make a &amp;prefab…</source>
        <translation>&amp;Vorlage erstellen…</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>&amp;Find and change objects</source>
        <translation>Objekte &amp;finden und ändern</translation>
    </message>
    <message>
        <source>Search &amp;everything…</source>
        <translation>Alles durchsuch&amp;en…</translation>
    </message>
    <message>
        <source>&amp;Select all levels</source>
        <translation>Alle Level au&amp;swählen</translation>
    </message>
    <message>
        <source>Add a picture or music…</source>
        <translation>Bild oder Musik hinzufügen…</translation>
    </message>
    <message>
        <source>Bala&amp;nce the pack…</source>
        <translation>Paket ausbala&amp;ncieren…</translation>
    </message>
    <message>
        <source>Add &amp;testers&apos; reports…</source>
        <translation>&amp;Testberichte hinzufügen…</translation>
    </message>
    <message>
        <source>Playable &amp;web page…</source>
        <translation>Spielbare &amp;Webseite…</translation>
    </message>
</context>
<context>
    <name>bw::NumberBox</name>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
</context>
<context>
    <name>bw::ObjectList</name>
    <message>
        <source>Filter by name</source>
        <translation>Nach Namen filtern</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
</context>
<context>
    <name>bw::ObjectModel</name>
    <message>
        <source>Hidden in the editor</source>
        <translation>Im Editor verborgen</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Not locked</source>
        <translation>Nicht gesperrt</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>bw::OptionsPage</name>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Launch and shoot</source>
        <translation>Start und Schuss</translation>
    </message>
    <message>
        <source>Aim the serve</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>Fast-forward</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Geräusche</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Key speed</source>
        <translation>Tastentempo</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>Maustempo</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Back to the usual keys</source>
        <translation>Übliche Tasten</translation>
    </message>
    <message>
        <source>Which key?</source>
        <translation>Taste?</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Belegt</translation>
    </message>
</context>
<context>
    <name>bw::PackController</name>
    <message>
        <source>%1 is no longer on disk. Save it to keep it.</source>
        <translation>%1 liegt nicht mehr auf dem Datenträger. Speichern Sie, um es zu behalten.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>bw::PackTabs</name>
    <message>
        <source>Open packs</source>
        <translation>Geöffnete Pakete</translation>
    </message>
</context>
<context>
    <name>bw::Palette</name>
    <message>
        <source>What to draw</source>
        <translation>Was gezeichnet wird</translation>
    </message>
    <message>
        <source>Back to the usual size</source>
        <translation>Zurück zur üblichen Größe</translation>
    </message>
    <message>
        <source>The eyedropper took an object&apos;s size and turn.</source>
        <translation>Die Pipette hat Größe und Drehung eines Objekts übernommen.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>A key, and a door that vanishes when the ball takes the key.</source>
        <translation>Ein Schlüssel und eine Tür, die verschwindet, wenn der Ball den Schlüssel holt.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>A switch, and a door that opens or shuts each time the switch is hit.</source>
        <translation>Ein Schalter und eine Tür, die sich bei jedem Treffer auf den Schalter öffnet oder schließt.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Bricks that appear when the ones before them are cleared. The selection becomes the wave, if there is one.</source>
        <translation>Steine, die erscheinen, wenn die vorigen abgeräumt sind. Eine Auswahl wird zur Welle.</translation>
    </message>
</context>
<context>
    <name>bw::PatternForm</name>
    <message>
        <source>Fit them as wedges</source>
        <translation>Als Keile einpassen</translation>
    </message>
    <message>
        <source>Show handles</source>
        <translation>Griffe zeigen</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Makes it a plain group, which keeps its objects as they are.</source>
        <translation>Macht daraus eine einfache Gruppe, deren Objekte bleiben, wie sie sind.</translation>
    </message>
    <message numerus="yes">
        <source>The prefab %1 has %Ln instance(s). A change to its objects reaches them all.</source>
        <translation>
            <numerusform>Die Vorlage %1 hat %Ln Instanz. Eine Änderung an ihren Objekten ändert die Vorlage.</numerusform>
            <numerusform>Die Vorlage %1 hat %Ln Instanzen. Eine Änderung an ihren Objekten gilt für alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the prefab</source>
        <translation>Vorlage bearbeiten</translation>
    </message>
</context>
<context>
    <name>bw::PlayOverlay</name>
    <message>
        <source>This pack</source>
        <translation>Dieses Paket</translation>
    </message>
</context>
<context>
    <name>bw::PlayWidget</name>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>&amp;Restart the level</source>
        <translation>Level &amp;neu starten</translation>
    </message>
    <message>
        <source>&amp;Skip the level</source>
        <translation>Level über&amp;springen</translation>
    </message>
    <message>
        <source>&amp;Skip it and finish the pack</source>
        <translation>Über&amp;springen und Paket beenden</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Nothing has broken for a while.</source>
        <translation>Schon länger ist nichts zerbrochen.</translation>
    </message>
    <message>
        <source>Score: %L1</source>
        <translation>Punkte: %L1</translation>
    </message>
    <message>
        <source>Number %1 in the high scores!</source>
        <translation>Platz %1 in der Bestenliste!</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>Level geschafft</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>Pack complete</source>
        <translation>Paket geschafft</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>F5: back to the editor</source>
        <translation>F5: zum Editor</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Paket öffnen</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Save the replay…</source>
        <translation>Aufzeichnung speichern…</translation>
    </message>
    <message>
        <source>&amp;What things do</source>
        <translation>Was &amp;ist was</translation>
    </message>
    <message>
        <source>Your saved game at level %1 is kept.</source>
        <translation>Dein Spielstand bei Level %1 bleibt erhalten.</translation>
    </message>
    <message>
        <source>Save this game instead, and go on</source>
        <translation>Stattdessen dieses Spiel speichern und weiter</translation>
    </message>
    <message>
        <source>End of the pack</source>
        <translation>Ende des Pakets</translation>
    </message>
    <message>
        <source>That cost a life.</source>
        <translation>Das hat ein Leben gekostet.</translation>
    </message>
    <message>
        <source>Next pack: %1</source>
        <translation>Nächstes Paket: %1</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Ton an</translation>
    </message>
    <message>
        <source>This is a test run. Progress and scores are not saved.</source>
        <translation>Dies ist ein Probelauf. Fortschritt und Punkte werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>This run is not saved, since another game is.</source>
        <translation>Dieses Spiel ist nicht gespeichert, da es schon einen Spielstand gibt.</translation>
    </message>
    <message>
        <source>Level passed</source>
        <translation>Level bestanden</translation>
    </message>
    <message numerus="yes">
        <source>This run left out %Ln level(s).</source>
        <translation>
            <numerusform>Dieser Durchlauf hat %Ln Level ausgelassen.</numerusform>
            <numerusform>Dieser Durchlauf hat %Ln Level ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move &amp;on</source>
        <translation>Weiter&amp;ziehen</translation>
    </message>
    <message>
        <source>M: mute    F11: full screen</source>
        <translation>M: stumm    F11: Vollbild</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>That was the last level.</source>
        <translation>Das war das letzte Level.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Thank you for playing.</source>
        <translation>Danke fürs Spielen.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Levels by %1</source>
        <translation>Level von %1</translation>
    </message>
    <message>
        <source>Made with Brickwright</source>
        <translation>Erstellt mit Brickwright</translation>
    </message>
    <message>
        <source>All packs</source>
        <translation>Alle Pakete</translation>
    </message>
    <message>
        <source>Stars and bonuses are for clearing a level.</source>
        <translation>Sterne und Boni gibt es nur für ein ganz geschafftes Level.</translation>
    </message>
    <message>
        <source>&amp;Note, rating and report</source>
        <translation>N&amp;otiz, Wertung und Bericht</translation>
    </message>
    <message>
        <source>This attempt could not be kept. %1</source>
        <translation>Dieser Versuch konnte nicht aufbewahrt werden. %1</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Testers&apos; reports</source>
        <translation>Testberichte</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>„%1“ ist gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) could no longer be read.</source>
        <translation>
            <numerusform>%Ln Versuch war nicht mehr lesbar.</numerusform>
            <numerusform>%Ln Versuche waren nicht mehr lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was sent: give the file to the designer.</source>
        <translation>Nichts wurde verschickt: Gib die Datei dem Designer.</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Bericht speichern…</translation>
    </message>
</context>
<context>
    <name>bw::PlaytestPanel</name>
    <message>
        <source>Test level</source>
        <translation>Level testen</translation>
    </message>
    <message>
        <source>Test pack</source>
        <translation>Paket testen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Clear times</source>
        <translation>Spielzeiten</translation>
    </message>
    <message>
        <source>The bot&apos;s skill</source>
        <translation>Können des Bots</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Watch a good game</source>
        <translation>Gutes Spiel ansehen</translation>
    </message>
    <message>
        <source>The worst</source>
        <translation>Schlechtestes</translation>
    </message>
    <message>
        <source>Bots play the level to tell how hard it is. Their figures are not people&apos;s.</source>
        <translation>Bots spielen das Level, um zu zeigen, wie schwer es ist. Ihre Zahlen sind nicht die von Menschen.</translation>
    </message>
    <message>
        <source>Out of date: the level has been edited since.</source>
        <translation>Veraltet: Das Level wurde seitdem geändert.</translation>
    </message>
    <message>
        <source>Played by the bot: %1</source>
        <translation>Gespielt vom Bot: %1</translation>
    </message>
    <message>
        <source>Recording the game</source>
        <translation>Zeichne das Spiel auf</translation>
    </message>
    <message>
        <source>Take the par from the bot</source>
        <translation>Zielzeit vom Bot übernehmen</translation>
    </message>
    <message>
        <source>In each selected level that has an up-to-date result, the bot&apos;s median time becomes the time for three stars.</source>
        <translation>In jedem gewählten Level mit aktuellem Ergebnis wird die mittlere Zeit des Bots zur Zeit für drei Sterne.</translation>
    </message>
    <message>
        <source>The bot has not cleared the level as it is now.</source>
        <translation>Der Bot hat das Level in seiner jetzigen Form nicht geschafft.</translation>
    </message>
    <message>
        <source>The par is now %1.</source>
        <translation>Die Zielzeit ist jetzt %1.</translation>
    </message>
    <message>
        <source>Set the par of %L1 levels.</source>
        <translation>Die Zielzeit von %L1 Leveln wurde gesetzt.</translation>
    </message>
    <message>
        <source>Balance the pack…</source>
        <translation>Paket ausbalancieren…</translation>
    </message>
</context>
<context>
    <name>bw::PrefabList</name>
    <message>
        <source>Prefabs</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Rename the prefab</source>
        <translation>Vorlage umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Copy, to paste into another pack</source>
        <translation>Kopieren, zum Einfügen in ein anderes Paket</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Click to place %1. Right-click for more.</source>
        <translation>Klicken, um %1 zu setzen. Ein Rechtsklick bietet mehr.</translation>
    </message>
</context>
<context>
    <name>bw::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>No problems. The expert bot cleared this level.</source>
        <translation>Keine Probleme. Der Profi-Bot hat dieses Level geschafft.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>Die Prüfung wurde angehalten.</translation>
    </message>
</context>
<context>
    <name>bw::PropertyForm</name>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>Remove the paths</source>
        <translation>Pfade entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln waypoint(s)</source>
        <translation>
            <numerusform>%Ln Wegpunkt entfernen</numerusform>
            <numerusform>%Ln Wegpunkte entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw a path</source>
        <translation>Pfad zeichnen</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no picture or music</comment>
        <translation>Keines</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
</context>
<context>
    <name>bw::Recovery</name>
    <message>
        <source>No recovery copy could be kept. %1</source>
        <translation>Es konnte keine Sicherungskopie angelegt werden. %1</translation>
    </message>
</context>
<context>
    <name>bw::ReplayWidget</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Next contact</source>
        <translation>Nächster Kontakt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <translation>Aufzeichnung: %1</translation>
    </message>
    <message>
        <source>Recorded result: %1, score %L2</source>
        <translation>Aufgezeichnetes Ergebnis: %1, %L2 Punkte</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Played again, it ends differently</source>
        <translation>Erneut gespielt, endet es anders</translation>
    </message>
    <message>
        <source>Seeking… %1%</source>
        <translation>Spule… %1 %</translation>
    </message>
</context>
<context>
    <name>bw::SearchOverlay</name>
    <message>
        <source>Find a command, a level, a group or a word in the manual</source>
        <translation>Befehl, Level, Gruppe oder ein Wort im Handbuch finden</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>Nichts heißt so.</translation>
    </message>
</context>
<context>
    <name>bw::ShortcutDialog</name>
    <message>
        <source>Choose a command, click the field and press its new key.</source>
        <translation>Wählen Sie einen Befehl, klicken Sie ins Feld und drücken Sie die neue Taste.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Usual key</source>
        <translation>Übliche Taste</translation>
    </message>
    <message>
        <source>The canvas needs %1, so no command can have it.</source>
        <translation>Die Zeichenfläche braucht %1; kein Befehl kann diese Taste bekommen.</translation>
    </message>
    <message>
        <source>%1 was taken from &quot;%2&quot;.</source>
        <translation>%1 gehört nun nicht mehr zu „%2“.</translation>
    </message>
</context>
<context>
    <name>bw::StatusBar</name>
    <message>
        <source>Objects: %L1   To break: %L2</source>
        <translation>Objekte: %L1   Zu zerstören: %L2</translation>
    </message>
    <message>
        <source>Locked or hidden: %L1</source>
        <translation>Gesperrt oder ausgeblendet: %L1</translation>
    </message>
</context>
<context>
    <name>bw::Storage</name>
    <message>
        <source>Saving</source>
        <translation>Speichere</translation>
    </message>
</context>
<context>
    <name>bw::Swatches</name>
    <message>
        <source>A pack has at most %1 colours.</source>
        <translation>Ein Paket hat höchstens %1 Farben.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>%1. Right-click to change the pack&apos;s colours.</source>
        <translation>%1. Ein Rechtsklick ändert die Farben des Pakets.</translation>
    </message>
    <message>
        <source>%1. Right-click to add it to the pack&apos;s colours.</source>
        <translation>%1. Ein Rechtsklick nimmt sie in die Farben des Pakets auf.</translation>
    </message>
    <message>
        <source>Add a colour…</source>
        <translation>Farbe hinzufügen…</translation>
    </message>
    <message>
        <source>Replace this colour…</source>
        <translation>Diese Farbe ersetzen…</translation>
    </message>
    <message>
        <source>Remove this colour</source>
        <translation>Diese Farbe entfernen</translation>
    </message>
    <message>
        <source>Add to the pack&apos;s colours</source>
        <translation>In die Farben des Pakets aufnehmen</translation>
    </message>
</context>
<context>
    <name>bw::TableEditor</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>bw::Tally</name>
    <message>
        <source>Time bonus</source>
        <translation>Zeitbonus</translation>
    </message>
    <message>
        <source>Lives bonus</source>
        <translation>Lebensbonus</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time %1   ·   Par %2</source>
        <translation>Zeit %1   ·   Ziel %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 von %2 Sternen</translation>
    </message>
</context>
<context>
    <name>bw::TaskProgress</name>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Abbrechen (Esc)</translation>
    </message>
</context>
<context>
    <name>bw::TestersPanel</name>
    <message>
        <source>Forget them</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Show lost balls</source>
        <translation>Ballverluste zeigen</translation>
    </message>
    <message>
        <source>Show trails</source>
        <translation>Ballwege zeigen</translation>
    </message>
    <message>
        <source>Add &amp;reports…</source>
        <translation>Berichte &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Testers&apos; notes</source>
        <translation>Notizen der Tester</translation>
    </message>
    <message>
        <source>Click a note to see that moment of the tester&apos;s game.</source>
        <translation>Klicken Sie auf eine Notiz, um diesen Moment im Spiel des Testers zu sehen.</translation>
    </message>
    <message>
        <source>The files stay where they are.</source>
        <translation>Die Dateien bleiben, wo sie sind.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln report(s)</source>
        <translation>
            <numerusform>%Ln Bericht</numerusform>
            <numerusform>%Ln Berichte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) on today&apos;s levels</source>
        <translation>
            <numerusform>%Ln Versuch an den heutigen Levels</numerusform>
            <numerusform>%Ln Versuche an den heutigen Levels</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 on older drafts</source>
        <translation>%L1 an älteren Fassungen</translation>
    </message>
    <message>
        <source>%L1 on levels that this pack does not have</source>
        <translation>%L1 an Levels, die dieses Paket nicht hat</translation>
    </message>
    <message>
        <source>A tester saves a report from the game&apos;s pause, and sends you the file. Drop any number of them here.</source>
        <translation>Ein Tester speichert in der Pause des Spiels einen Bericht und schickt Ihnen die Datei. Legen Sie beliebig viele hier ab.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier report(s) could not be read</source>
        <translation>
            <numerusform>%Ln früherer Bericht war nicht lesbar</numerusform>
            <numerusform>%Ln frühere Berichte waren nicht lesbar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::TimeSlider</name>
    <message>
        <source>Preview motion</source>
        <translation>Bewegung zeigen</translation>
    </message>
    <message>
        <source>Lets all that can move run, as if every trigger had started it.</source>
        <translation>Lässt alles Bewegliche laufen, als hätte jeder Auslöser es gestartet.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>bw::Timeline</name>
    <message>
        <source>A life is lost.</source>
        <translation>Ein Leben geht verloren.</translation>
    </message>
</context>
<context>
    <name>bw::TitlePage</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>What things do</source>
        <translation>Was ist was</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Continue at level %1</source>
        <translation>Weiter bei Level %1</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Bericht speichern…</translation>
    </message>
</context>
<context>
    <name>bw::ToolBar</name>
    <message>
        <source>Tool bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Färben</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
</context>
<context>
    <name>bw::TriggersPanel</name>
    <message>
        <source>With the trigger tool, drag from a key or a switch to what it should change. Add makes a trigger for the start, a timer, a score or a lost life.</source>
        <translation>Ziehen Sie mit dem Auslöser-Werkzeug von einem Schlüssel oder Schalter zu dem, was er ändern soll. „Hinzufügen“ legt einen Auslöser für den Start, einen Zeitgeber, eine Punktzahl oder ein verlorenes Leben an.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>bw::WaitsEditor</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
</TS>
