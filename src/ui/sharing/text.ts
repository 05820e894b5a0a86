import { translated } from '../text/language.ts';

export const SHARING_TEXT = translated(
  {
    share: 'Share',
    send: 'Send link',
    copy: 'Copy link',
    copied: 'Link copied',
    copyByHand: 'Select the link and copy it.',
    link: 'Link',
    saveFile: 'Save file',
    picture: 'Picture',
    showCode: 'QR code',
    qrCode: 'QR code of the link',
    tooLongForQr: 'This link is too long for a QR code. Send the link or the file instead.',
  },
  {
    share: '分享',
    send: '发送链接',
    copy: '复制链接',
    copied: '链接已复制',
    copyByHand: '请选中链接后手动复制。',
    link: '链接',
    saveFile: '保存文件',
    picture: '图片',
    showCode: '二维码',
    qrCode: '链接的二维码',
    tooLongForQr: '链接太长，无法生成二维码。请改为发送链接或文件。',
  },
);
