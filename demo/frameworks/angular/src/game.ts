import { Component, CUSTOM_ELEMENTS_SCHEMA, input, output, signal } from '@angular/core';
import 'tetris-game-element';
import type { KeyMapInit } from 'tetris-game-element';

@Component({
  selector: 'app-game',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <p>
      <button (click)="game.start()">Start</button>
      <button (click)="game.pause()">Pause</button>
      Score <b id="score">{{ score() }}</b>, level <b id="level">{{ level() }}</b>
    </p>
    <tetris-game
      #game
      [rows]="rows()"
      [cols]="cols()"
      [start-level]="startLevel()"
      [keyMap]="keyMap()"
      (score-change)="score.set($event.detail.score)"
      (level-change)="level.set($event.detail.level)"
      (game-over)="finished.emit($event.detail.score)"
    />
  `,
})
export class Game {
  readonly rows = input.required<number>();
  readonly cols = input.required<number>();
  readonly startLevel = input.required<number>();
  readonly keyMap = input.required<KeyMapInit>();
  readonly finished = output<number>();
  protected readonly score = signal(0);
  protected readonly level = signal(1);
}
