<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>score</name>
    <message>
        <source>Military</source>
        <translation>Militaire</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Trésor</translation>
    </message>
    <message>
        <source>Wonder</source>
        <translation>Merveille</translation>
    </message>
    <message>
        <source>Civilian</source>
        <translation>Civil</translation>
    </message>
    <message>
        <source>Commerce</source>
        <translation>Commerce</translation>
    </message>
    <message>
        <source>Guilds</source>
        <translation>Guildes</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Science</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Leaders</translation>
    </message>
    <message>
        <source>Black cards</source>
        <translation>Cartes noires</translation>
    </message>
    <message numerus="yes">
        <source>%n compass(es)</source>
        <translation>
            <numerusform>%n compas</numerusform>
            <numerusform>%n compas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gear(s)</source>
        <translation>
            <numerusform>%n roue</numerusform>
            <numerusform>%n roues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tablet(s)</source>
        <translation>
            <numerusform>%n tablette</numerusform>
            <numerusform>%n tablettes</numerusform>
        </translation>
    </message>
    <message>
        <source>Best use of the wildcards: {symbols}.</source>
        <translation>Meilleur usage des jokers&#xa0;: {symbols}.</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1er</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2e</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3e</translation>
    </message>
    <message>
        <source>{number}th</source>
        <translation>{number}e</translation>
    </message>
    <message>
        <source>{names} wins</source>
        <translation>{names} l’emporte</translation>
    </message>
    <message>
        <source>{names} share the victory</source>
        <translation>{names} se partagent la victoire</translation>
    </message>
    <message>
        <source>{count} players share the victory</source>
        <translation>{count} joueurs se partagent la victoire</translation>
    </message>
    <message>
        <source>{names} are tied on {points} and {coins}: they share the place.</source>
        <translation>{names} sont ex æquo, avec {points} et {coins}.</translation>
    </message>
    <message>
        <source>Tied on {points}; coins decide: {purses}.</source>
        <translation>Égalité à {points}&#xa0;; les pièces départagent&#xa0;: {purses}.</translation>
    </message>
    <message>
        <source>Tied on {points}; coins decide: {purses}. Equal coins share the place.</source>
        <translation>Égalité à {points}&#xa0;; les pièces départagent&#xa0;: {purses}. À pièces égales, la place est partagée.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Tribute points: move your second pawn along this track.</source>
        <translation>Points de tribut&#xa0;: avance ton second pion sur cette piste.</translation>
    </message>
    <message>
        <source>Tribute</source>
        <translation>Tribut</translation>
    </message>
    <message>
        <source>Always in play</source>
        <translation>Toujours en jeu</translation>
    </message>
    <message>
        <source>From 5 players</source>
        <translation>À partir de 5 joueurs</translation>
    </message>
    <message>
        <source>Debt</source>
        <translation>Dette</translation>
    </message>
    <message>
        <source>Compasses</source>
        <translation>Compas</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Roues</translation>
    </message>
    <message>
        <source>Tablets</source>
        <translation>Tablettes</translation>
    </message>
    <message>
        <source>Wildcards</source>
        <translation>Jokers</translation>
    </message>
    <message>
        <source>Aristotle</source>
        <translation>Aristote</translation>
    </message>
    <message>
        <source>Science total</source>
        <translation>Total de science</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>debt {points}</source>
        <translation>dette {points}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>Save a spreadsheet</source>
        <translation>Enregistrer le tableau</translation>
    </message>
    <message>
        <source>Print the board</source>
        <translation>Imprimer le plateau</translation>
    </message>
    <message>
        <source>A PDF of two pages, to play with no screen at all: the board, then a player aid with pawns to cut out. Which paper?</source>
        <translation>Un PDF de deux pages, pour jouer sans aucun écran&#xa0;: le plateau, puis une aide de jeu avec des pions à découper. Quel papier&#xa0;?</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Save elsewhere</source>
        <translation>Enregistrer ailleurs</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Le fichier n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Fichier enregistré</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Correct the scores</source>
        <translation>Corriger les scores</translation>
    </message>
    <message>
        <source>Fill in the score pad</source>
        <translation>Remplir la feuille de score</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Territoires: player aid</source>
        <translation>Territoires&#xa0;: aide de jeu</translation>
    </message>
    <message>
        <source>A fan expansion for 7 Wonders, by Gus&amp;Co</source>
        <translation>Une extension de fans pour 7 Wonders, par Gus&amp;Co</translation>
    </message>
    <message>
        <source>Total = bid + shields + 2 × wonder stages + 2 for the holder − Defeat tokens</source>
        <translation>Total = mise + boucliers + 2 × étapes de merveille + 2 si en place − jetons Défaite</translation>
    </message>
    <message>
        <source>To cut out: one pawn for the map, one for the tribute track.</source>
        <translation>À découper&#xa0;: un pion pour la carte, un pour la piste de tribut.</translation>
    </message>
    <message>
        <source>Play 7 Wonders as usual, with this board in the middle and a pawn each. Europe and Africa are always in play, Asia from 5 players. Mark the Age and the turn with two spare tokens.</source>
        <translation>Jouez à 7 Wonders comme d’habitude, avec ce plateau au centre et un pion chacun. L’Europe et l’Afrique sont toujours en jeu, l’Asie à partir de 5 joueurs. Marquez l’Âge et le tour avec deux jetons.</translation>
    </message>
    <message>
        <source>As each turn starts, every holder takes 1 coin. Africa and Asia also give 1 point: move along the track. The Leaders phase has no tribute and no announcement.</source>
        <translation>Quand un tour commence, chaque joueur en place prend 1 pièce. L’Afrique et l’Asie donnent aussi 1 point&#xa0;: avance sur la piste. Ni tribut ni annonce pendant la phase des Leaders.</translation>
    </message>
    <message>
        <source>Once cards are chosen, and before any is shown, you may discard yours, for no coins, and name a continent. You need 2 coins, and cannot change your mind. A holder defends only by announcing their own continent.</source>
        <translation>Les cartes choisies, et avant d’en montrer aucune, tu peux défausser la tienne, sans gagner de pièces, et nommer un continent. Il te faut 2 pièces, et tu ne peux plus changer d’avis. Un joueur en place ne se défend qu’en annonçant son propre continent.</translation>
    </message>
    <message>
        <source>The highest total pays its whole bid to the bank and takes the continent. Its last holder leaves, and the winner gives up any other continent. Losers pay nothing.
If the highest total is shared, nobody pays and the continent is left empty: its holder leaves too.</source>
        <translation>Le plus haut total paie toute sa mise à la banque et prend le continent. Le joueur en place s’en va, et le vainqueur quitte tout autre continent. Les perdants ne paient rien.
Égalité en tête&#xa0;: personne ne paie et le continent reste vide. Le joueur en place s’en va aussi.</translation>
    </message>
    <message>
        <source>Ada holds Africa and bids 2, with 3 shields and 1 stage: 2 + 3 + 2 + 2 = 9. Bruno bids 6, with 5 shields and 1 Defeat: 6 + 5 − 1 = 10. Bruno pays 6 and takes Africa.</source>
        <translation>Ada domine l’Afrique et mise 2, avec 3 boucliers et 1 étape&#xa0;: 2 + 3 + 2 + 2 = 9. Bruno mise 6, avec 5 boucliers et 1 Défaite&#xa0;: 6 + 5 − 1 = 10. Bruno paie 6 et prend l’Afrique.</translation>
    </message>
    <message>
        <source>Continents stay held from Age to Age. No tribute follows the last turn, and a continent is worth nothing in itself. Add your tribute points to your score; coins break a tie.</source>
        <translation>On garde son continent d’un Âge à l’autre. Aucun tribut ne suit le dernier tour, et un continent ne vaut rien en soi. Ajoute tes points de tribut à ton score&#xa0;; les pièces départagent.</translation>
    </message>
    <message>
        <source>Settle Europe, then Africa, then Asia.
Alone on a continent: pay 2 coins and take it, whatever your total.
Several of you: each hides a bid of at least 2 coins in a fist. Open them together and work out the totals, as below. Coins from this turn’s trades cannot be bid.</source>
        <translation>Résolvez l’Europe, puis l’Afrique, puis l’Asie.
Seul sur un continent&#xa0;: paie 2 pièces et prends-le, quel que soit ton total.
À plusieurs&#xa0;: chacun cache dans son poing une mise d’au moins 2 pièces. Ouvrez ensemble et calculez les totaux, comme ci-dessous. Les pièces du commerce de ce tour ne se misent pas.</translation>
    </message>
    <message>
        <source>{defends}: even without announcing, with no card and a bid of 0.
{travels}: if you hold any continent, add 2 wherever you bid.</source>
        <translation>{defends}&#xa0;: même sans annonce, sans carte et avec une mise de 0.
{travels}&#xa0;: si tu domines un continent, ajoute 2 où que tu mises.</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>1. Tribute</source>
        <translation>1. Tribut</translation>
    </message>
    <message>
        <source>2. Announce</source>
        <translation>2. Annonces</translation>
    </message>
    <message>
        <source>3. Bid</source>
        <translation>3. Mises</translation>
    </message>
    <message>
        <source>4. Verdict</source>
        <translation>4. Verdict</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un exemple</translation>
    </message>
    <message>
        <source>End of the game</source>
        <translation>Fin de la partie</translation>
    </message>
    <message>
        <source>Optional house rules</source>
        <translation>Règles maison, au choix</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Tribute points only</source>
        <translation>Points de tribut seuls</translation>
    </message>
    <message>
        <source>Erase “{character}”: only digits, +, − and × count.</source>
        <translation>Efface «&#xa0;{character}&#xa0;»&#xa0;: seuls les chiffres, +, − et × comptent.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>A sum has {most} characters at most.</source>
        <translation>Une somme compte {most} caractères au plus.</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Retirer cette ligne</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Start with − for points lost.</source>
        <translation>Commence par − pour des points perdus.</translation>
    </message>
    <message>
        <source>Filled in from the game. Correct it if the table differs.</source>
        <translation>Repris de la partie. Corrige si la table dit autre chose.</translation>
    </message>
    <message>
        <source>The points that your Debt tokens cost you.</source>
        <translation>Les points que te coûtent tes jetons Dette.</translation>
    </message>
    <message>
        <source>Count your real coins, not points: 3 coins make a point.</source>
        <translation>Compte tes pièces, pas des points&#xa0;: 3 pièces font un point.</translation>
    </message>
    <message>
        <source>Already counted? This total replaces the symbols.</source>
        <translation>Déjà compté&#xa0;? Ce total remplace les symboles.</translation>
    </message>
    <message>
        <source>Count your symbols. The wildcards are placed for you.</source>
        <translation>Compte tes symboles. Les jokers sont placés pour toi.</translation>
    </message>
    <message>
        <source>Give the points, or add up your cards: 3+4+6.</source>
        <translation>Donne tes points, ou additionne tes cartes&#xa0;: 3+4+6.</translation>
    </message>
    <message>
        <source>Name of the row</source>
        <translation>Nom de la ligne</translation>
    </message>
    <message>
        <source>Commerce (expansion)</source>
        <translation>Commerce (extension)</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>For another expansion, or anything else that gives or costs points.</source>
        <translation>Pour une autre extension, ou tout ce qui donne ou coûte des points.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
</context>
</TS>
