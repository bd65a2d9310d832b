<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>ship</name>
    <message>
        <source>The last start did not finish</source>
        <translation>Le dernier démarrage a échoué</translation>
    </message>
    <message>
        <source>Your last game is kept, but was not reopened, as a precaution.</source>
        <translation>Votre dernière partie est conservée, mais n’a pas été rouverte, par précaution.</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Rester ici</translation>
    </message>
    <message>
        <source>Reopen the game</source>
        <translation>Rouvrir la partie</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>The game goes on. The details are in this file:
{path}</source>
        <translation>La partie continue. Les détails sont dans ce fichier&#xa0;:
{path}</translation>
    </message>
    <message>
        <source>The game goes on. The details could not be written to this file:
{path}</source>
        <translation>La partie continue. Les détails n’ont pas pu être écrits dans ce fichier&#xa0;:
{path}</translation>
    </message>
    <message>
        <source>A system library is missing. On Debian or Ubuntu, run:</source>
        <translation>Il manque une bibliothèque système. Sous Debian ou Ubuntu, lancez&#xa0;:</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Une erreur s’est produite</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Polices</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliothèques</translation>
    </message>
    <message>
        <source>The expansion is by Gus&amp;Co; 7 Wonders is by Antoine Bauza and Repos Production. This app is unofficial and free. Its map is drawn from Natural Earth, and it uses Qt under the GNU LGPL, version 3.</source>
        <translation>L’extension est de Gus&amp;Co&#xa0;; 7 Wonders est d’Antoine Bauza et de Repos Production. Cette application est gratuite et non officielle. Sa carte est tirée de Natural Earth, et elle utilise Qt sous licence GNU LGPL, version 3.</translation>
    </message>
    <message>
        <source>Games, settings and logs are kept in {path}</source>
        <translation>Les parties, les réglages et les journaux sont dans {path}</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
</context>
</TS>
