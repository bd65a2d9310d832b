<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>game</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Correct the figures</source>
        <translation>Corriger les chiffres</translation>
    </message>
    <message>
        <source>Jump to a later turn</source>
        <translation>Rattraper des tours</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Flat on the table</source>
        <translation>À plat sur la table</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texte agrandi</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Animations réduites</translation>
    </message>
    <message>
        <source>Drag a pawn here, or tap a pawn first.</source>
        <translation>Glissez un pion ici, ou touchez d’abord un pion.</translation>
    </message>
    <message>
        <source>Drop the pawn on a continent’s land or plaque.</source>
        <translation>Posez le pion sur les terres ou la plaque d’un continent.</translation>
    </message>
    <message>
        <source>{name}, discard your card and tap a lit continent.</source>
        <translation>{name}, défausse ta carte et touche un continent éclairé.</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Défendre</translation>
    </message>
    <message>
        <source>In play from 5 players</source>
        <translation>En jeu dès 5 joueurs</translation>
    </message>
    <message>
        <source>Unclaimed</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Tribute</source>
        <translation>Tribut</translation>
    </message>
    <message>
        <source>{name}, pawn on its mat</source>
        <translation>{name}, pion sur sa fiche</translation>
    </message>
    <message>
        <source>{name} announces {continent}</source>
        <translation>{name} annonce {continent}</translation>
    </message>
    <message>
        <source>{name}, marker on its mat</source>
        <translation>{name}, marqueur sur sa fiche</translation>
    </message>
    <message>
        <source>{name}, pawn on {continent}</source>
        <translation>{name}, pion sur {continent}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>It is your turn to bid for {continent}.</source>
        <translation>À toi de miser pour {continent}.</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation>Les autres, détournez les yeux.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Personne ne regarde</translation>
    </message>
    <message>
        <source>Large pad</source>
        <translation>Grand pavé</translation>
    </message>
    <message>
        <source>Small pad</source>
        <translation>Petit pavé</translation>
    </message>
    <message>
        <source>bids for {continent}</source>
        <translation>mise pour {continent}</translation>
    </message>
    <message>
        <source>Only the winner pays. On a tie, nobody does.</source>
        <translation>Seul le vainqueur paie. En cas d’égalité, personne.</translation>
    </message>
    <message>
        <source>Tap your bid, or type it out of sight.</source>
        <translation>Touche ta mise, ou tape-la à l’abri.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Bid chosen. Hold here to see it.</source>
        <translation>Mise choisie. Maintiens ici pour la voir.</translation>
    </message>
    <message>
        <source>No bid chosen yet</source>
        <translation>Aucune mise choisie</translation>
    </message>
    <message>
        <source>Hold here or Space to see it. Backspace starts again.</source>
        <translation>Maintiens ici ou Espace pour la voir. Retour arrière l’efface.</translation>
    </message>
    <message>
        <source>Seal my bid</source>
        <translation>Sceller ma mise</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>On attend {names}</translation>
    </message>
    <message>
        <source>All bids are sealed.</source>
        <translation>Toutes les mises sont scellées.</translation>
    </message>
    <message>
        <source>All bids are sealed. Put the screen back in the middle.</source>
        <translation>Tout est scellé. Remettez l’écran au milieu de la table.</translation>
    </message>
    <message>
        <source>Bid again</source>
        <translation>Miser à nouveau</translation>
    </message>
    <message>
        <source>Reveal the bids</source>
        <translation>Révéler les mises</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Un autre joueur</translation>
    </message>
    <message>
        <source>{name} bids here</source>
        <translation>{name} mise ici</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Diplomacy</source>
        <translation>Diplomatie</translation>
    </message>
    <message>
        <source>Tomyris</source>
        <translation>Tomyris</translation>
    </message>
    <message>
        <source>Tokens to take</source>
        <translation>Jetons à prendre</translation>
    </message>
    <message>
        <source>Conflicts of {age}</source>
        <translation>Conflits de l’{age}</translation>
    </message>
    <message>
        <source>Enter each city’s shields, then take the tokens shown.</source>
        <translation>Entrez les boucliers de chaque cité, puis prenez les jetons indiqués.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>On screen</source>
        <translation>À l’écran</translation>
    </message>
    <message>
        <source>Real coins</source>
        <translation>Vraies pièces</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Bid in secret</source>
        <translation>Miser en secret</translation>
    </message>
    <message>
        <source>Bids for {continent}</source>
        <translation>Mises pour {continent}</translation>
    </message>
    <message>
        <source>With under 2 coins, {name} drops out.</source>
        <translation>Avec moins de 2 pièces, {name} se retire.</translation>
    </message>
    <message>
        <source>{name} showed {coins}, so that is now their purse.</source>
        <translation>{name} a montré {coins}&#xa0;: c’est désormais sa bourse.</translation>
    </message>
    <message>
        <source>This correction needs a new bid from {names}. Any other stands.</source>
        <translation>Après cette correction, il faut une nouvelle mise pour {names}. Les autres tiennent.</translation>
    </message>
    <message>
        <source>Hide 2 coins or more, open your fists together, and enter each bid.</source>
        <translation>Cachez 2 pièces ou plus, ouvrez les poings ensemble, puis entrez chaque mise.</translation>
    </message>
    <message>
        <source>These are the last known figures. Tap any that has changed.</source>
        <translation>Voici les derniers chiffres connus. Touchez ceux qui ont changé.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Domine</translation>
    </message>
    <message>
        <source>Settle again</source>
        <translation>Résoudre à nouveau</translation>
    </message>
    <message>
        <source>These are the figures before the verdict. The same bids will be settled again.</source>
        <translation>Voici les chiffres d’avant le verdict, mise non payée. Les mêmes mises seront départagées à nouveau.</translation>
    </message>
    <message>
        <source>Changing a contender or a holder discards the sealed bids.</source>
        <translation>Corriger un prétendant ou un joueur en place efface les mises scellées.</translation>
    </message>
    <message>
        <source>Tap a figure, then its true value. Coins are as last known.</source>
        <translation>Touchez un chiffre, puis sa vraie valeur. Les pièces sont les dernières connues.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Mise</translation>
    </message>
    <message>
        <source>Tab, arrows</source>
        <translation>Tab, flèches</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>Déplacer la sélection</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Press the gold or focused button</source>
        <translation>Presser le bouton doré ou choisi</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Close, or put the pawn down</source>
        <translation>Fermer, ou reposer le pion</translation>
    </message>
    <message>
        <source>Pick up a player’s pawn</source>
        <translation>Prendre le pion d’un joueur</translation>
    </message>
    <message>
        <source>Then: Europe, Africa, Asia</source>
        <translation>Puis&#xa0;: Europe, Afrique, Asie</translation>
    </message>
    <message>
        <source>Type a figure or a secret bid</source>
        <translation>Taper un chiffre ou une mise secrète</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Start the number again</source>
        <translation>Recommencer le nombre</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Hold to see your bid</source>
        <translation>Maintenir pour voir sa mise</translation>
    </message>
    <message>
        <source>Taking another player’s gives them yours.</source>
        <translation>Prendre celui d’un autre joueur lui donne le tien.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblème</translation>
    </message>
    <message>
        <source>{name}, how many coins do you have?</source>
        <translation>{name}, combien as-tu de pièces&#xa0;?</translation>
    </message>
    <message>
        <source>Announcing takes 2 coins. Coins from this turn’s trades do not count.</source>
        <translation>Il faut 2 pièces pour annoncer. Celles du commerce de ce tour ne comptent pas.</translation>
    </message>
    <message>
        <source>Strength before the bid</source>
        <translation>Force avant la mise</translation>
    </message>
    <message>
        <source>defends with no bid</source>
        <translation>défend sans miser</translation>
    </message>
    <message>
        <source>bid {number}</source>
        <translation>a misé {number}</translation>
    </message>
    <message>
        <source>holder</source>
        <translation>en place</translation>
    </message>
    <message>
        <source>Bid sealed</source>
        <translation>Mise scellée</translation>
    </message>
    <message>
        <source>Add your tribute points to your score.</source>
        <translation>Ajoutez vos points de tribut à votre score.</translation>
    </message>
    <message>
        <source>Tribute points</source>
        <translation>Points de tribut</translation>
    </message>
    <message>
        <source>An announcement cannot be changed, but one entered by mistake can be struck out.</source>
        <translation>Une annonce ne se change pas, mais on peut rayer celle qui a été saisie par erreur.</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>La rayer</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>La garder</translation>
    </message>
    <message>
        <source>Correct a figure</source>
        <translation>Corriger un chiffre</translation>
    </message>
    <message>
        <source>Which rule?</source>
        <translation>Quelle règle&#xa0;?</translation>
    </message>
    <message>
        <source>The common board for the 7 Wonders fan expansion</source>
        <translation>Le plateau commun de l’extension de fans pour 7 Wonders</translation>
    </message>
    <message>
        <source>An expansion by Gus&amp;Co. Unofficial and free; you need the 7 Wonders box.</source>
        <translation>Une extension de Gus&amp;Co. Non officielle et gratuite&#xa0;; il faut la boîte de 7 Wonders.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Players, in seating order, clockwise</source>
        <translation>Les joueurs, dans l’ordre de la table, en sens horaire</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Commencer la partie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Seven turns an Age, Diplomacy, and room for an eighth player.</source>
        <translation>Sept tours par Âge, la Diplomatie et une huitième place.</translation>
    </message>
    <message>
        <source>Eight players need Cities, and play six turns an Age.</source>
        <translation>À huit, il faut Cities, et l’Âge compte six tours.</translation>
    </message>
    <message>
        <source>Turns per Age: one fewer than the cards dealt to each hand.</source>
        <translation>Tours par Âge&#xa0;: un de moins que de cartes distribuées à chacun.</translation>
    </message>
    <message>
        <source>Expansions</source>
        <translation>Extensions</translation>
    </message>
    <message>
        <source>Leaders</source>
        <comment>the expansion</comment>
        <translation>Leaders</translation>
    </message>
    <message>
        <source>A Leaders phase opens each Age, and cities start with 6 coins.</source>
        <translation>Une phase des Leaders ouvre chaque Âge&#xa0;; 6 pièces au départ.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Cities</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>The holder always defends</source>
        <translation>Le joueur en place se défend toujours</translation>
    </message>
    <message>
        <source>A challenged holder contends with no card and a bid of 0.</source>
        <translation>Défié, il concourt sans carte, avec une mise de 0.</translation>
    </message>
    <message>
        <source>The holder’s bonus travels</source>
        <translation>Le bonus voyage</translation>
    </message>
    <message>
        <source>Holding any continent gives the +2, not only the contested one.</source>
        <translation>Tout continent dominé donne le +2, pas seulement celui en jeu.</translation>
    </message>
    <message>
        <source>Larger number</source>
        <translation>Nombre plus grand</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Smaller number</source>
        <translation>Nombre plus petit</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>D’accord</translation>
    </message>
    <message>
        <source>{cause} It was left untouched.
{path}</source>
        <translation>{cause} Rien n’a été modifié.
{path}</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Impossible d’ouvrir cette partie</translation>
    </message>
    <message>
        <source>{cause} The game goes on from its last good copy. The faulty file was left untouched:
{path}</source>
        <translation>{cause} La partie reprend depuis sa dernière bonne copie. Le fichier en cause n’a pas été modifié&#xa0;:
{path}</translation>
    </message>
    <message>
        <source>The game was recovered</source>
        <translation>La partie a été récupérée</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Revenir à la partie</translation>
    </message>
    <message>
        <source>This cannot be done at this point of the game.</source>
        <translation>Ce n’est pas possible à ce moment de la partie.</translation>
    </message>
    <message>
        <source>There is no such player.</source>
        <translation>Ce joueur n’existe pas.</translation>
    </message>
    <message>
        <source>Nobody announces during the Leaders phase.</source>
        <translation>On n’annonce pas pendant la phase des Leaders.</translation>
    </message>
    <message>
        <source>Announcements are closed for now.</source>
        <translation>Les annonces sont closes pour l’instant.</translation>
    </message>
    <message>
        <source>Asia is only in play from 5 players.</source>
        <translation>L’Asie n’est en jeu qu’à partir de 5 joueurs.</translation>
    </message>
    <message>
        <source>{name} has already announced. If it was a mistake, strike it out.</source>
        <translation>{name} a déjà annoncé. Si c’est une erreur, rayez l’annonce.</translation>
    </message>
    <message>
        <source>{name} needs 2 coins to announce.</source>
        <translation>{name} a besoin de 2 pièces pour annoncer.</translation>
    </message>
    <message>
        <source>This player has not announced anything.</source>
        <translation>Ce joueur n’a rien annoncé.</translation>
    </message>
    <message>
        <source>Settle or strike out the announcements first.</source>
        <translation>Résolvez ou rayez d’abord les annonces.</translation>
    </message>
    <message>
        <source>Choose a later turn of this Age.</source>
        <translation>Choisissez un tour à venir de cet Âge.</translation>
    </message>
    <message>
        <source>This player has no bid to make.</source>
        <translation>Ce joueur n’a pas à miser.</translation>
    </message>
    <message>
        <source>A bid is missing for {name}.</source>
        <translation>Il manque une mise pour {name}.</translation>
    </message>
    <message>
        <source>A bid runs from 2 coins to the whole purse.</source>
        <translation>Une mise va de 2 pièces à toute la bourse.</translation>
    </message>
    <message>
        <source>{name} has already sealed a bid.</source>
        <translation>{name} a déjà scellé sa mise.</translation>
    </message>
    <message>
        <source>Too late: the game has moved on.</source>
        <translation>Trop tard&#xa0;: la partie a avancé.</translation>
    </message>
    <message>
        <source>This number is out of range.</source>
        <translation>Ce nombre est hors limites.</translation>
    </message>
    <message>
        <source>A player holds one continent at most.</source>
        <translation>Un joueur domine un continent au plus.</translation>
    </message>
    <message>
        <source>That expansion is not in this game.</source>
        <translation>Cette extension n’est pas dans la partie.</translation>
    </message>
    <message>
        <source>A row needs a name of its own, up to 20 characters.</source>
        <translation>Une ligne doit avoir son propre nom, de 20 caractères au plus.</translation>
    </message>
    <message>
        <source>The pad takes {rows} added rows at most.</source>
        <translation>La feuille accepte {rows} lignes ajoutées au plus.</translation>
    </message>
    <message>
        <source>This row is no longer on the pad.</source>
        <translation>Cette ligne n’est plus sur la feuille.</translation>
    </message>
    <message>
        <source>Choose a number from {least} to {most}.</source>
        <translation>Il faut un nombre de {least} à {most}.</translation>
    </message>
    <message>
        <source>Enter a name.</source>
        <translation>Entrez un nom.</translation>
    </message>
    <message>
        <source>A name has {most} characters at most.</source>
        <translation>Un nom a {most} caractères au plus.</translation>
    </message>
    <message>
        <source>This name is already taken.</source>
        <translation>Ce nom est déjà pris.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Le fichier n’existe pas.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Le fichier est illisible.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Le fichier est endommagé.</translation>
    </message>
    <message>
        <source>The file is not a Territoires game.</source>
        <translation>Le fichier n’est pas une partie de Territoires.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of Territoires.</source>
        <translation>Le fichier vient d’une version plus récente de Territoires.</translation>
    </message>
    <message>
        <source>The file is past the limit of 5 MB.</source>
        <translation>Le fichier dépasse la limite de 5 Mo.</translation>
    </message>
    <message>
        <source>The game is past the limit of 10,000 steps.</source>
        <translation>La partie dépasse la limite de 10 000 étapes.</translation>
    </message>
    <message>
        <source>The game is open in another Territoires window.</source>
        <translation>La partie est ouverte dans une autre fenêtre de Territoires.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>Le dossier n’existe pas.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>Impossible d’écrire dans le dossier.</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Leaders</translation>
    </message>
    <message>
        <source>before turn 1</source>
        <translation>avant le tour 1</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflits</translation>
    </message>
    <message>
        <source>end of the Age</source>
        <translation>fin de l’Âge</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de partie</translation>
    </message>
    <message>
        <source>Everyone plays a leader card, then deal the Age. No tribute for now.</source>
        <translation>Chacun joue une carte Leader, puis distribuez l’Âge. Pas de tribut pour l’instant.</translation>
    </message>
    <message>
        <source>Anyone else? Then discard the announced cards, for no coins, and play the others.</source>
        <translation>Personne d’autre&#xa0;? Qui annonce défausse sa carte, sans gain&#xa0;; les autres jouent la leur.</translation>
    </message>
    <message>
        <source>Take the tribute, then choose a card: play it, or discard it and put your pawn on a continent.</source>
        <translation>Prenez le tribut, puis choisissez une carte&#xa0;: jouez-la, ou défaussez-la et posez votre pion sur un continent.</translation>
    </message>
    <message>
        <source>Choose a card: play it, or discard it and put your pawn on a continent.</source>
        <translation>Choisissez une carte&#xa0;: jouez-la, ou défaussez-la et posez votre pion sur un continent.</translation>
    </message>
    <message>
        <source>The contenders bid: the highest total wins.</source>
        <translation>Les prétendants misent&#xa0;: le meilleur total l’emporte.</translation>
    </message>
    <message>
        <source>The winner pays the bank, then play goes on.</source>
        <translation>Le vainqueur paie la banque, puis la partie continue.</translation>
    </message>
    <message>
        <source>Nobody pays. Play goes on.</source>
        <translation>Personne ne paie. La partie continue.</translation>
    </message>
    <message>
        <source>Discard the last cards and count each city’s shields.</source>
        <translation>Défaussez les dernières cartes et comptez les boucliers de chaque cité.</translation>
    </message>
    <message>
        <source>Count the scores, or just take your tribute points.</source>
        <translation>Comptez les scores, ou prenez seulement vos points de tribut.</translation>
    </message>
    <message>
        <source>Start turn 1</source>
        <translation>Passer au tour&#xa0;1</translation>
    </message>
    <message>
        <source>Go to the bids</source>
        <translation>Passer aux mises</translation>
    </message>
    <message>
        <source>Enter the shields</source>
        <translation>Entrer les boucliers</translation>
    </message>
    <message>
        <source>See the scores</source>
        <translation>Voir les scores</translation>
    </message>
    <message>
        <source>End the Age</source>
        <translation>Terminer l’Âge</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>On to {continent}</source>
        <translation>Passer à {continent}</translation>
    </message>
    <message>
        <source>Close announcements</source>
        <translation>Clore les annonces</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Terminer la partie</translation>
    </message>
    <message>
        <source>On to {age}</source>
        <translation>Passer à l’{age}</translation>
    </message>
    <message>
        <source>{name} takes {gain}</source>
        <translation>{name} prend {gain}</translation>
    </message>
    <message>
        <source>{name} takes {gain} in all</source>
        <translation>{name} prend {gain} en tout</translation>
    </message>
    <message>
        <source>{name}, discard your card to defend, or you lose {continent}.</source>
        <translation>{name}, défausse ta carte pour défendre, sinon tu perds {continent}.</translation>
    </message>
    <message>
        <source>{name}, you defend with a bid of 0. Discard your card to bid more.</source>
        <translation>{name}, tu défends sans miser. Défausse ta carte pour miser.</translation>
    </message>
    <message>
        <source>{name} defends {continent}, with the holder’s bonus of +2.</source>
        <translation>{name} défend {continent}, avec le bonus de +2 du joueur en place.</translation>
    </message>
    <message>
        <source>{name}, you announced {other}: you cannot defend, and will lose {continent}.</source>
        <translation>{name}, tu as annoncé {other}&#xa0;: sans défense, tu perdras {continent}.</translation>
    </message>
    <message>
        <source>{name}, you announced {other}, and still defend here with a bid of 0.</source>
        <translation>{name}, tu as annoncé {other}, mais tu défends ici avec une mise de 0.</translation>
    </message>
    <message>
        <source>{name}, you defend here with a bid of 0, unless you win {other} first.</source>
        <translation>{name}, tu défends ici avec une mise de 0, sauf si tu gagnes d’abord {other}.</translation>
    </message>
    <message numerus="yes">
        <source>%n correction(s)</source>
        <translation>
            <numerusform>%n correction</numerusform>
            <numerusform>%n corrections</numerusform>
        </translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>On to turn {number}</source>
        <translation>Passage au tour {number}</translation>
    </message>
    <message>
        <source>{name} no longer announces {continent}</source>
        <translation>{name} n’annonce plus {continent}</translation>
    </message>
    <message>
        <source>{name}: {figure} from {old} to {new}</source>
        <translation>{name}&#xa0;: {figure} de {old} à {new}</translation>
    </message>
    <message>
        <source>{continent} given to {name}</source>
        <translation>{continent} attribuée à {name}</translation>
    </message>
    <message>
        <source>End of {age}</source>
        <translation>Fin de l’{age}</translation>
    </message>
    <message>
        <source>A score for {name}</source>
        <translation>Un score pour {name}</translation>
    </message>
    <message>
        <source>Row “{name}” added</source>
        <translation>Ligne «&#xa0;{name}&#xa0;» ajoutée</translation>
    </message>
    <message>
        <source>Row “{name}” removed</source>
        <translation>Ligne «&#xa0;{name}&#xa0;» retirée</translation>
    </message>
    <message>
        <source>Back to the score pad</source>
        <translation>Retour à la feuille de score</translation>
    </message>
    <message>
        <source>Verdict withdrawn</source>
        <translation>Verdict retiré</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>personne</translation>
    </message>
    <message>
        <source>Free City</source>
        <translation>Cité Franche</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} et {last}</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europe</translation>
    </message>
    <message>
        <source>Africa</source>
        <translation>Afrique</translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>Asie</translation>
    </message>
    <message>
        <source>Europe</source>
        <comment>with its article</comment>
        <translation>l’Europe</translation>
    </message>
    <message>
        <source>Africa</source>
        <comment>with its article</comment>
        <translation>l’Afrique</translation>
    </message>
    <message>
        <source>Asia</source>
        <comment>with its article</comment>
        <translation>l’Asie</translation>
    </message>
    <message>
        <source>Age {numeral}</source>
        <translation>Âge {numeral}</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>Tour {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n pièce</numerusform>
            <numerusform>%n pièces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in hand</source>
        <translation>
            <numerusform>%n carte en main</numerusform>
            <numerusform>%n cartes en main</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Victory point(s)</source>
        <translation>
            <numerusform>%n point de Victoire</numerusform>
            <numerusform>%n points de Victoire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Defeat(s)</source>
        <translation>
            <numerusform>%n Défaite</numerusform>
            <numerusform>%n Défaites</numerusform>
        </translation>
    </message>
    <message>
        <source>No token</source>
        <translation>Aucun jeton</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Boucliers</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Defeats</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Points de Victoire</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <translation>{label}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losange</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexagone</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Tie: nobody dominates {continent}</source>
        <translation>Égalité&#xa0;: personne ne domine {continent}</translation>
    </message>
    <message>
        <source>{name} dominates {continent}</source>
        <translation>{name} domine {continent}</translation>
    </message>
    <message>
        <source>Nobody pays: everyone keeps their coins.</source>
        <translation>Personne ne paie&#xa0;: chacun garde ses pièces.</translation>
    </message>
    <message>
        <source>{name} defended with no bid, and pays nothing.</source>
        <translation>{name} a défendu sans miser, et ne paie rien.</translation>
    </message>
    <message>
        <source>{name} pays {coins} to the bank.</source>
        <translation>{name} paie {coins} à la banque.</translation>
    </message>
    <message>
        <source>Nobody else contends, so there is no secret bid.</source>
        <translation>Sans autre prétendant, il n’y a pas de mise secrète.</translation>
    </message>
    <message>
        <source>{name} leaves {continent}.</source>
        <translation>{name} quitte {continent}.</translation>
    </message>
    <message>
        <source>The others keep their coins.</source>
        <translation>Les autres gardent leurs pièces.</translation>
    </message>
    <message numerus="yes">
        <source>{names} keep(s) their coins.</source>
        <translation>
            <numerusform>{names} garde ses pièces.</numerusform>
            <numerusform>{names} gardent leurs pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wonder</source>
        <translation>Merveille</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>En place</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the highest total, {total}; only a single highest wins.</source>
        <translation>{names} partagent le meilleur total, {total}&#xa0;; il faut être seul en tête pour gagner.</translation>
    </message>
    <message>
        <source>Count the cards in a hand. The board then adds up the tribute that was missed.</source>
        <translation>Comptez les cartes d’une main. Le plateau additionnera les tributs oubliés.</translation>
    </message>
    <message>
        <source>The game is not being saved. {cause} Play on, but export it before you quit.</source>
        <translation>La partie n’est plus enregistrée. {cause} Continuez, mais exportez-la avant de quitter.</translation>
    </message>
</context>
</TS>
