// Draws the PNG icons from public/icons/icon.svg. Run it after changing that file.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import UPNG from 'upng-js';
import { launchOptions } from './browser.js';

const { background_color: background } = JSON.parse(readFileSync('manifest.webmanifest', 'utf8'));
const svg = readFileSync('public/icons/icon.svg', 'utf8');

const PALETTE_SIZE = 128;

// Android and iOS cut their own shape from a full square. Android keeps only a circle of 80% for certain.
const ICONS = [
  { name: 'icon-192', size: 192, scale: 1, fill: 'none' },
  { name: 'icon-512', size: 512, scale: 1, fill: 'none' },
  { name: 'maskable-512', size: 512, scale: 0.7, fill: background },
  { name: 'apple-touch-icon', size: 180, scale: 0.96, fill: background },
];

const browser = await chromium.launch(launchOptions);
for (const { name, size, scale, fill } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body{margin:0;background:${fill}}svg{display:block;scale:${scale}}</style>${svg}`);
  const picture = UPNG.decode(new Uint8Array(await page.screenshot({ omitBackground: true })).buffer);
  const small = UPNG.encode(UPNG.toRGBA8(picture), size, size, PALETTE_SIZE);
  writeFileSync(`public/icons/${name}.png`, new Uint8Array(small));
}
await browser.close();
