import { Component, computed, signal } from '@angular/core';
import { Game } from './game';
import { Match } from './match';

const LETTERS = { left: 'j', right: 'l', softDrop: 'k', rotateRight: 'i' };

@Component({
  selector: 'app-root',
  imports: [Game, Match],
  template: `
    <main>
      <h1>tetris-game in Angular</h1>
      <label
        >Rows <input #r name="rows" type="number" min="4" value="16" (input)="rows.set(+r.value)"
      /></label>
      <label
        >Columns
        <input #c name="cols" type="number" min="4" value="10" (input)="cols.set(+c.value)"
      /></label>
      <label
        >Start level
        <input #l name="level" type="number" min="1" value="2" (input)="startLevel.set(+l.value)"
      /></label>
      <label
        ><input name="letters" type="checkbox" (change)="letters.set(!letters())" /> IJKL
        keys</label
      >
      <label
        ><input name="shown" type="checkbox" checked (change)="shown.set(!shown())" /> Show the
        game</label
      >
      <label
        ><input name="versus" type="checkbox" (change)="versus.set(!versus())" /> Play the bot, at
        that level</label
      >
      @if (versus()) {
        <app-match [level]="startLevel()" />
      }
      @if (shown()) {
        <app-game
          [rows]="rows()"
          [cols]="cols()"
          [startLevel]="startLevel()"
          [keyMap]="keyMap()"
          (finished)="record($event)"
        />
      }
      <ol>
        @for (score of results(); track $index) {
          <li>{{ score }} points</li>
        }
      </ol>
    </main>
  `,
})
export class App {
  protected readonly rows = signal(16);
  protected readonly cols = signal(10);
  protected readonly startLevel = signal(2);
  protected readonly letters = signal(false);
  protected readonly keyMap = computed(() => (this.letters() ? LETTERS : {}));
  protected readonly shown = signal(true);
  protected readonly versus = signal(false);
  protected readonly results = signal<number[]>([]);

  protected record(score: number): void {
    this.results.update((earlier) => [...earlier, score]);
  }
}
