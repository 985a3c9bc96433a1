import { FILE_CAUSES } from "../../formats/file-error.ts";
import { LINK_CAUSES } from "../../formats/link-error.ts";
import { POSITION_CAUSES } from "../../formats/position-error.ts";
import { enCoach } from "./en-coach.ts";
import { enCourse } from "./en-course.ts";
import { enGoals } from "./en-goals.ts";
import { enHistory } from "./en-history.ts";
import { enPuzzles } from "./en-puzzles.ts";
import { enVersus } from "./en-versus.ts";

export const en = {
  tagline: "Line up three. Set off a chain.",
  back: "Back",
  loading: "Loading…",
  modes: {
    classic: "Classic",
    original: "Original",
    arcade: "Arcade",
    flash: "Flash",
    "time-trial": "Time Trial",
    daily: "Daily",
    sprint: "Sprint",
    chain: "Chain",
    doubles: "Doubles",
    custom: "Custom",
    practice: "Practice",
    "versus-cpu": "Versus",
    "versus-local": "Two players",
    "versus-online": "Online",
    party: "Party",
    "versus-lesson": "Lesson",
    puzzle: "Puzzle",
    drill: "Drill",
  },

  title: {
    playNow: "Play",
    learn: "Learn",
    aboutVersus: "Against people or bots",
    aboutLearn: "Lessons and puzzles",
    pace: "Speed",
    paces: { classic: "Rises", original: "Stays slow" },
    nextGoal: "Next goal",
    settings: "Settings",
    boards: "Leaderboards",
    moreModes: "More modes",
    continue: "Continue",
    startLevel: "Start level",
    howToPlay: "How to play",
    choose: "choose",
    change: "change",
    play: "play",
  },

  commands: {
    move: "Move",
    left: "Move left",
    right: "Move right",
    cycleUp: "Cycle",
    cycleDown: "Cycle back",
    softDrop: "Fall faster",
    hardDrop: "Drop",
    restart: "Restart (hold)",
    pause: "Pause",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    lens: "Chain lens",
    describe: "Read the well aloud",
    attack: "Attack",
    mute: "Mute",
  },
  axis: (name: string) => `Axis ${name}`,
  gestures: {
    dragAcross: "Drag",
    tap: "Tap",
    dragDown: "Drag down",
    flickDown: "Flick down",
    flickUp: "Flick up",
  },
  keys: {
    ArrowLeft: "Left arrow",
    ArrowRight: "Right arrow",
    ArrowUp: "Up arrow",
    ArrowDown: "Down arrow",
    Space: "Space",
    Enter: "Enter",
    Escape: "Esc",
    ShiftLeft: "Left Shift",
    ShiftRight: "Right Shift",
    Backspace: "Backspace",
    Delete: "Del",
    Home: "Home",
    End: "End",
    PageUp: "PgUp",
    PageDown: "PgDn",
    padUp: "D-pad up",
    padDown: "D-pad down",
    padLeft: "D-pad left",
    padRight: "D-pad right",
    cross: "Cross",
    circle: "Circle",
    square: "Square",
    triangle: "Triangle",
  },

  game: {
    well: "The well",
    score: "Score",
    level: "Level",
    jewels: "Jewels",
    next: "Next",
    best: "Best",
    toNextLevel: "Progress to the next level",
    chain: "Chain",
    toGo: "To go",
    splits: "Splits",
    pace: (pieces: string) => `${pieces} pieces/s`,
    goal: "Goal",
    pieces: "Pieces",
    clearGoal: "Empty the well",
    chainGoal: (steps: number) => (steps === 1 ? "Clear a line" : `Make a chain of ${steps}`),
    restarting: "Restarting…",
  },

  news: {
    chain: (steps: number, points: string) => `Chain of ${steps}, ${points} points.`,
    level: (level: number) => `Level ${level}.`,
    danger: "A stack is near the rim.",
    points: (score: string) => `${score} points`,
  },

  pause: {
    heading: "Paused",
    resume: "Resume",
    restart: "Restart",
    leave: "Leave",
    quit: "Quit",
    lostPad: "The gamepad was disconnected. Plug it in again, or go on without it.",
    stale: "This game has gone on in another tab. Resume opens it where that tab left it.",
    copy: "This is a copy from a backup. It has other pieces to come, and does not rank.",
    noSound: "The sound did not load. Check your connection, and try again.",
  },

  results: {
    endings: {
      timeUp: "Time’s up",
      cleared: "Cleared!",
      toppedOut: "Game over",
      won: "Won",
      solved: "Solved!",
      outOfPieces: "Out of pieces",
    },
    newBest: "A new best!",
    chainIn: (steps: number, pieces: number) => `×${steps} in ${pieces}`,
    longestChain: "Longest chain",
    time: "Time",
    pace: "Pieces a second",
    place: "Place",
    placeOf: (place: string, games: string) => `${place} of ${games}`,
    unranked: "unranked",
    watch: "Watch replay",
    copyResult: "Copy result",
    bestOfDay: "Day’s best",
    shared: (score: string, chain: number) => `${score} points, longest chain ${chain}`,
    playAgain: "Play again",
    menu: "Menu",
  },

  versus: enVersus,
  ...enGoals,
  ...enCourse,

  notLoaded: {
    heading: "Part of the game did not load",
    advice:
      "The connection may have dropped, or the game may have been updated. Your game is saved: check your connection, and try again.",
    retry: "Try again",
    retryAgain: "Still no connection. Try again",
  },

  ...enHistory,
  ...enCoach,
  ...enPuzzles,

  refusal: {
    headings: {
      link: "This link cannot be opened",
      file: "This file cannot be opened",
      game: "This game cannot be opened",
      sharing: "Its link would not open",
    },
    menu: "Go to the menu",
  },

  badLink: LINK_CAUSES,
  fileCauses: FILE_CAUSES,
  positionCauses: POSITION_CAUSES,
};

/** Every other language is of this type, so a missing translation does not compile. */
export type Messages = typeof en;
