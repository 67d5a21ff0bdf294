import { frames } from './support.js';

const dejaVu = (name) => ({
  400: `/node_modules/dejavu-fonts-ttf/ttf/${name}.ttf`,
  700: `/node_modules/dejavu-fonts-ttf/ttf/${name}-Bold.ttf`,
});

/** The fonts of the layout tests. Few that a visitor may have are wider than DejaVu Sans. */
export const WIDE = dejaVu('DejaVuSans');
export const NARROW = dejaVu('DejaVuSansCondensed');
export const SERIF = dejaVu('DejaVuSerif');
/** It has the scripts that DejaVu lacks, with Chinese, Japanese and Korean at their full width. */
export const ALL_SCRIPTS = {
  400: '/node_modules/@fontsource/unifont/files/unifont-latin-400-normal.woff2',
};

/** Sets a whole page in the first of these fonts that has each letter. */
export async function useFonts(page, ...fonts) {
  await page.evaluate(async (families) => {
    document.fonts.clear();
    const faces = families.flatMap((files, index) =>
      Object.entries(files).map(
        ([weight, url]) => new FontFace(`test${index}`, `url(${url})`, { weight }),
      ),
    );
    for (const face of faces) document.fonts.add(await face.load());
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      `html, body { font-family: ${families.map((_, index) => `test${index}`)} !important }`,
    );
    document.adoptedStyleSheets = [sheet];
  }, fonts);
  await frames(page, 2);
}
