export { StudyScreen } from '../study-menu.tsx';
