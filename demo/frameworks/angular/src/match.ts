import { Component, CUSTOM_ELEMENTS_SCHEMA, input, signal } from '@angular/core';
import 'tetris-game-element/match';

@Component({
  selector: 'app-match',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <p id="tally">{{ tally() }}</p>
    <tetris-match
      [firstTo]="1"
      [level]="level()"
      (match-over)="tally.set($event.detail.wins.join(' to '))"
    >
      <tetris-game></tetris-game>
      <tetris-game autoplay></tetris-game>
    </tetris-match>
  `,
})
export class Match {
  readonly level = input.required<number>();
  protected readonly tally = signal('');
}
